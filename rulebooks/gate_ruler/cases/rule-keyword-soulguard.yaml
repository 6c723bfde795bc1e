title: A destroyed Wraith gives up its soul and stays, unwounded
rulebook: gate_ruler
position:
  a: {hand: [shatter]}
  b: {left: [{card: wraith, handle: c1, damage: 1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {play: shatter, target: wraith}
  - a: pass
  - b: pass
  - b: {choose: ogre}
expect:
  position: {b: {left: [{card: wraith, damage: 0}], soul: 0, graveyard: [ogre]}}
  cites: [keyword.soulguard]
