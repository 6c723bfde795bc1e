title: The Iron Golem can't attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [iron_golem]}
moves:
  - a: {attack: iron_golem, target: b.ruler}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
