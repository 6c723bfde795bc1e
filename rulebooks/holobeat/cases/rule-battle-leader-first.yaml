title: The leader acts first in a battle
rulebook: holobeat
position:
  step: battle
  lead: b
  a: {line1: [雷獣 レオ]}
  b: {line1: [とうふ小僧]}
moves:
  - a: pass
expect:
  accepted: 0
  refusal: {rule: battle.alternate}
