title: A ruler may allow fewer cards with CNT
rulebook: gate_ruler
cards:
  - {name: 試作, type: ruler, rules: {life: 10, deck_size: 3, counters: 1}}
decks:
  a: [2 fire_bolt, militia, "Ruler:", 試作]
  b: knight
expect:
  cites: [deck.counters]
