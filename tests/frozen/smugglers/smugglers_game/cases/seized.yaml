title: The patrol on the right route takes the brandy, and the wool is sold
rulebook: smugglers
position:
  stock: [Wool, Wool, Wool, Wool, Wool]
  a: {hand: [Brandy, Wool, Silk]}
  b: {hand: [Patrol]}
  c: {hand: [Patrol, Wool]}
moves:
  - a: {send: [Brandy, Wool], route: river}
  - b: {raid: Patrol, route: road}
  - c: {raid: Patrol, route: river}
expect:
  refusal: null
  position: {a: {coins: 1, hand: 4}, b: {coins: 0}, c: {coins: 3}, turn: b}
  cites: [seize, sell]
