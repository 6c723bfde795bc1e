title: No unit can join an equipped ruler in the defence zone
rulebook: gate_ruler
position:
  a: {hand: [militia], defence: [{card: power_suit, equipped: true}]}
moves:
  - a: {play: militia, zone: defence}
expect:
  accepted: 0
  refusal: {rule: equip.pile}
