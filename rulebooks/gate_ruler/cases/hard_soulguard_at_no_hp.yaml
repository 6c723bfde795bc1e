title: ソウルガード can't keep a unit with no HP, which is destroyed again until its souls run out
rulebook: gate_ruler
position:
  a: {hand: [wither]}
  b:
    left: [{card: wraith, handle: c1}]
    soul: [{card: ogre, host: c1}, {card: footman, host: c1}]
moves:
  - a: {play: wither, target: wraith}
  - a: pass
  - b: pass
  - b: {choose: ogre}
  - b: {choose: footman}
expect:
  refusal: null
  position: {b: {left: 0, soul: 0, graveyard: 3}}
