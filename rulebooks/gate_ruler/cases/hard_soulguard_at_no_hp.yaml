title: ソウルガード ends the effect that took a unit's HP, so one soul is enough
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
expect:
  refusal: null
  waiting: [a]
  position: {b: {left: [{card: wraith, hp: 2}], soul: [footman], graveyard: [ogre]}}
