title: Tempering wounds a Footman and raises its HP
rulebook: gate_ruler
position:
  a: {hand: [tempering], left: [footman]}
moves:
  - a: {play: tempering, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, damage: 2, hp: 6}]}}
