title: By default the opening hand and the maximum are five
rulebook: grid_battle
decks: {a: village, b: wilds}
expect:
  position: {a: {hand: 5, deck: 35, max_hand: 5}, b: {hand: 5, deck: 35, max_hand: 5}}
  cites: [setup.deal]
