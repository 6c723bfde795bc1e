title: The option makes a the first player
rulebook: grid_battle
options: {first: a}
decks: {a: village, b: wilds}
expect:
  position: {turn: a, turn_number: 1}
  waiting: [a]
