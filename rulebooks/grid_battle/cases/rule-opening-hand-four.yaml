title: An opening hand of four is also the maximum
rulebook: grid_battle
options: {opening_hand: 4}
decks: {a: village, b: wilds}
expect:
  position: {a: {hand: 4, deck: 36, max_hand: 4}, b: {hand: 4, deck: 36, max_hand: 4}}
  cites: [setup.deal]
