title: An Archer played from the drive zone doesn't shoot
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [archer]}
  b: {left: [footman]}
moves:
  - a: {play: archer}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {step: attack_start, a: {left: [archer]}, b: {left: [{card: footman, damage: 0}]}}
