title: An attack on an equipped ruler wounds the equipment
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {defence: [{card: power_suit, equipped: true}]}
moves:
  - a: {attack: footman, target: power_suit}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {damage: 0, defence: [{card: power_suit, damage: 3}]}}
  cites: [equip.damage]
