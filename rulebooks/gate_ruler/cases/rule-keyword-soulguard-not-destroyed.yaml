title: ソウルガード keeps a unit from becoming another's soul
rulebook: gate_ruler
position:
  a: {hand: [soul_eater]}
  b: {left: [{card: wraith, handle: c1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {play: soul_eater}
  - a: pass
  - b: pass
  - a: {use: wraith}
  - b: {choose: ogre}
expect:
  refusal: null
  position: {a: {soul: 0}, b: {left: [wraith], soul: 0, graveyard: [ogre]}}
