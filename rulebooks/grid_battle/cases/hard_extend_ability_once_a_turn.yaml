title: Each Extend plays its own copy of an ability once a turn
rulebook: grid_battle
position:
  centre:
    - {card: isolla-spark, owner: a}
    - {card: isolla-sage, owner: a, handle: c1}
    - {card: isolla-sage, owner: a, handle: c2}
  a: {hand: [imp], deck: [wisp, wisp, wisp]}
moves:
  - a: {play: c1}
  - b: pass
  - a: pass
  - a: {play: c2}
  - b: pass
  - a: pass
  - a: {play: c1}
expect:
  accepted: 6
  refusal: {rule: ability.once}
  position:
    centre: [{card: isolla-spark, power: 1}, isolla-sage, isolla-sage]
    a: {hand: [wisp], deck: 1}
