title: A fourth card of one name makes a deck illegal
rulebook: grid_battle
cards:
  - {name: Bead1, type: character, colour: white, toughness: 2}
  - {name: Bead2, type: character, colour: white, toughness: 2}
  - {name: Bead3, type: character, colour: white, toughness: 2}
  - {name: Bead4, type: character, colour: white, toughness: 2}
  - {name: Bead5, type: character, colour: white, toughness: 2}
  - {name: Bead6, type: character, colour: white, toughness: 2}
  - {name: Bead7, type: character, colour: white, toughness: 2}
  - {name: Bead8, type: character, colour: white, toughness: 2}
  - {name: Bead9, type: character, colour: white, toughness: 2}
  - {name: Bead10, type: character, colour: white, toughness: 2}
  - {name: Bead11, type: character, colour: white, toughness: 2}
  - {name: Bead12, type: character, colour: white, toughness: 2}
  - {name: Bead13, type: character, colour: white, toughness: 2}
decks: {a: [Bead1, Bead1, Bead1, Bead2, Bead2, Bead2, Bead3, Bead3, Bead3, Bead4, Bead4, Bead4, Bead5, Bead5, Bead5, Bead6, Bead6, Bead6, Bead7, Bead7, Bead7, Bead8, Bead8, Bead8, Bead9, Bead9, Bead9, Bead10, Bead10, Bead10, Bead11, Bead11, Bead11, Bead12, Bead12, Bead12, Bead13, Bead13, Bead13, Bead1], b: wilds}
expect:
  cites: [deck.copies]
