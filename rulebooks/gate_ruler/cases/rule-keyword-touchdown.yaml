title: An Archer played from the hand shoots as it lands
rulebook: gate_ruler
position:
  a: {hand: [archer]}
  b: {left: [footman]}
moves:
  - a: {play: archer}
  - a: pass
  - b: pass
  - a: {use: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [archer]}, b: {left: [{card: footman, damage: 2}]}}
  cites: [keyword.touchdown]
