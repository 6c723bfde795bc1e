title: The Berserker pays one energy to strike for three
rulebook: gate_ruler
position:
  step: declare
  a: {left: [berserker]}
moves:
  - a: {attack: berserker, target: b.ruler}
  - a: use
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {energy: 2}, b: {damage: 3}}
