title: After an eight, the named suit counts, and not the eight's own
rulebook: eights
position:
  pile: [5H]
  a: {hand: [8C, 2D]}
  b: {hand: [3C, 4S]}
moves:
  - a: {play: 8C, suit: spades}
  - b: {play: 3C}
expect:
  accepted: 1
  refusal: {rule: match}
  position: {suit: spades, pile: [8C, 5H]}
  cites: [eight]
