title: Hired Lancer stays for an upkeep of 1
rulebook: grid_battle
position:
  phase: start
  nw: [{card: hired-lancer, owner: a}]
  a: {max_hand: 1, hand: [imp]}
moves:
  - a: pay
expect:
  position:
    phase: play
    nw: [hired-lancer]
    a: {discards: [imp]}
