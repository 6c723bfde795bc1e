title: A ruler may allow three factions and three Legends
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, factions: 3, legends: 3}}
decks:
  a: [flame_dragon, hero_armour, archmage, "Ruler:", 試作]
  b: knight
expect:
  refusal: null
  position: {a: {deck: 3}}
