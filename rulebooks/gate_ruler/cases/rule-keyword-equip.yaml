title: Equipping needs no energy and no right
rulebook: gate_ruler
position:
  a: {hand: [power_suit], energy: 0, summons: 0}
moves:
  - a: {equip: power_suit}
  - a: pass
  - b: pass
expect:
  position: {a: {defence: [{card: power_suit, equipped: true, rested: false}]}}
  cites: [keyword.equip]
