title: A level below 0 makes room under the deck's level cap
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, deck_levels: 0}}
decks:
  a: [curse, 2 ogre, "Ruler:", 試作]
  b: knight
expect:
  refusal: null
  position: {a: {deck: 3}}
