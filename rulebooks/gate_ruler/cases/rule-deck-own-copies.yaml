title: A ruler may allow one card of a name
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, copies: 1}}
decks:
  a: [2 ogre, militia, "Ruler:", 試作]
  b: knight
expect:
  cites: [deck.copies]
