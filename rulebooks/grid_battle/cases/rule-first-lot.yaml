title: A lot picks the first player
rulebook: grid_battle
options: {first: lot}
decks: {a: village, b: wilds}
expect:
  position: {turn_number: 1, phase: play}
  cites: [setup.first_player]
