title: Whoever wins the lot, eleven cards leave the deck
rulebook: highlander
options: {first: lot}
moves: []
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: 14}
  winner: null
  cites: [setup.first_player]
