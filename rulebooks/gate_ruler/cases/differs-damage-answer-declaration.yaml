title: A barrier answers the declaration of an attack, which in 2022 was too early
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {hand: [barrier]}
moves:
  - a: {attack: footman, target: b.ruler}
  - a: pass
  - b: {play: barrier}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {step: attack_start, b: {damage: 0}}
  cites: [damage.next]
expect_under:
  "2022":
    accepted: 2
    refusal: {rule: damage.timing}
