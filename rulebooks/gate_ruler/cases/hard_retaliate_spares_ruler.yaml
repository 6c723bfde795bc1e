title: 反撃 strikes only an attacking unit, so not a ruler that lost its equipment during the attack
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {hand: [recall], defence: [{card: power_suit, equipped: true}]}
  b: {left: [thorn_guard]}
moves:
  - a: {attack: power_suit, target: b.left}
  - a: {play: recall, target: power_suit}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {gate: 0, a: {damage: 0}, b: {left: [{card: thorn_guard, damage: 3}]}}
