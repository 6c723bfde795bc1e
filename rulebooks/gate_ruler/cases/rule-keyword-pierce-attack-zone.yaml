title: Killing a unit in an attack zone doesn't pierce
rulebook: gate_ruler
position:
  step: declare
  a: {left: [lancer]}
  b: {left: [footman]}
moves:
  - a: {attack: lancer, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {damage: 0, graveyard: [footman]}}
