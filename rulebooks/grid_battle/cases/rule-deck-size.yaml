title: A deck of three cards is too small
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
decks: {a: [Pebble, Pebble, Pebble], b: wilds}
expect:
  cites: [deck.size]
