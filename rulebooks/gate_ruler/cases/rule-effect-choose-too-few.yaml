title: Rethink still draws when there is nothing to bury
rulebook: gate_ruler
position:
  a: {hand: [rethink], deck: [footman, militia]}
moves:
  - a: {play: rethink}
  - a: pass
  - b: pass
expect:
  position: {a: {hand: [footman], deck: [militia]}}
