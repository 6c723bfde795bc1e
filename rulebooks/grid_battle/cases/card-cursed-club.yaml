title: Cursed Club adds 3 力 for an upkeep that another copy cannot pay
rulebook: grid_battle
position:
  phase: start
  nw: [{card: imp, owner: a}]
  a: {max_hand: 0, hand: [cursed-club, wisp], equipment: [{card: cursed-club, square: nw}]}
moves:
  - a: {pay: [cursed-club]}
expect:
  position:
    nw: [{card: imp, power: 5}]
  refusal: {rule: cost.resource}
