title: A Pikeman in an attack zone kills its attacker before it strikes
rulebook: gate_ruler
position:
  step: declare
  a: {right: [lancer]}
  b: {right: [pikeman]}
moves:
  - a: {attack: lancer, target: pikeman}
  - a: pass
  - b: pass
  - pass until the gate is empty
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: attack_start, a: {graveyard: [lancer]}, b: {right: [{card: pikeman, damage: 0}]}}
