title: A ruler may allow one Legend
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, legends: 1}}
decks:
  a: [flame_dragon, hero_armour, militia, "Ruler:", 試作]
  b: knight
expect:
  cites: [deck.legends]
