title: A soul given to an equipped ruler belongs to the unit card
rulebook: gate_ruler
position:
  a: {defence: [{card: power_suit, equipped: true, handle: c1}], hand: [soul_gift]}
moves:
  - a: {play: soul_gift}
  - a: pass
  - b: pass
expect:
  position: {a: {soul: [{card: militia, host: c1}]}}
  cites: [equip.souls]
