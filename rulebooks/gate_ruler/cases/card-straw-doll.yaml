title: A Straw Doll played from the hand hurts the enemy ruler
rulebook: gate_ruler
position:
  a: {hand: [straw_doll]}
moves:
  - a: {play: straw_doll}
  - pass until the gate is empty
expect:
  position: {a: {left: [straw_doll], damage: 0}, b: {damage: 1}}
