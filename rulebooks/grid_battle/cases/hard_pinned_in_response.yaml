title: A unit forbidden to move in response stays put, and the cost stays paid
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: a}]
  a: {hand: [hired-lancer]}
  b: {hand: [sleep-paralysis, wisp]}
moves:
  - a: {move: nw, square: north}
  - b: {set: sleep-paralysis, target: nw}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {nw: [village-guard], north: [], a: {discards: [hired-lancer]}}
  cites: [card.restriction]
