title: A unit attacks on the turn it is summoned
rulebook: gate_ruler
position:
  a: {hand: [footman]}
moves:
  - a: {play: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: footman, target: b.ruler}
expect:
  position: {step: declared, a: {left: [{card: footman, attacking: true}]}}
