title: A Pikeman in an attack zone doesn't intercept
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {left: [pikeman]}
moves:
  - a: {attack: footman, target: pikeman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, damage: 0}]}, b: {graveyard: [pikeman]}}
