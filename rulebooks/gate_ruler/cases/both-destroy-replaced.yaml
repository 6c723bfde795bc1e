title: A unit saved by ソウルガード was still destroyed, and triggers
rulebook: gate_ruler
cards:
  - {name: 不死鳥, id: phoenix, type: unit, hp: 2, keywords: [soulguard], abilities: [{when:
    destroyed, effect: [{do: draw}]}]}
position:
  a: {hand: [shatter]}
  b: {left: [{card: phoenix, handle: c1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {play: shatter, target: phoenix}
  - a: pass
  - b: pass
  - b: {choose: ogre}
expect:
  position: {b: {left: [phoenix], graveyard: [ogre], hand: 1}}
  cites: [destroy.replaced]
