title: A move costs what the main card costs, and a new main card gives no second move
rulebook: grid_battle
position:
  nw: [{card: kohagi-novice, owner: a}]
  a: {hand: [kohagi-master, coin-purse, coin-purse, coin-purse, village-guard, village-guard]}
moves:
  - a: {move: nw, square: north, pay: [coin-purse]}
  - b: pass
  - a: pass
  - a: {set: kohagi-master, square: north, pay: [coin-purse, village-guard]}
  - b: pass
  - a: pass
  - a: {move: north, square: ne, pay: [coin-purse, village-guard]}
expect:
  accepted: 6
  refusal: {rule: ability.once}
  position: {north: [kohagi-master, kohagi-novice], ne: [], a: {hand: 2}}
