title: A ruler may bar levels below 0
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, negative_levels: false}}
decks:
  a: [curse, 2 militia, "Ruler:", 試作]
  b: knight
expect:
  cites: [deck.negative_levels]
