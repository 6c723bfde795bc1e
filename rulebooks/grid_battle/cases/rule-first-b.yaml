title: The option makes b the first player
rulebook: grid_battle
options: {first: b}
decks: {a: village, b: wilds}
expect:
  position: {turn: b, turn_number: 1}
  waiting: [b]
