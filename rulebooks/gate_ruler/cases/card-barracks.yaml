title: The Barracks give a third summon right
rulebook: gate_ruler
position:
  a: {hand: [barracks]}
moves:
  - a: {play: barracks}
  - a: pass
  - b: pass
expect:
  position: {a: {field: [barracks], summons: 3}}
