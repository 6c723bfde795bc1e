title: A shield is used just before battle damage, which in 2022 was too early
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {left: [militia], hand: [small_shield]}
moves:
  - a: {attack: footman, target: b.left}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: small_shield, target: militia}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {b: {left: [{card: militia, damage: 1}]}}
expect_under:
  "2022":
    accepted: 4
    refusal: {rule: damage.timing}
