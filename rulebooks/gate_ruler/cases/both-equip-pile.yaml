title: An equipped unit lies over its ruler, which is still a card of its own
rulebook: gate_ruler
position:
  a: {hand: [power_suit]}
moves:
  - a: {equip: power_suit}
  - a: pass
  - b: pass
expect:
  position: {a: {ruler: [knight], defence: [{card: power_suit, equipped: true}]}}
  cites: [equip.pile, keyword.equip]
