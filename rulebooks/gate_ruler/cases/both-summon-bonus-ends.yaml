title: An unspent static bonus goes with its field
rulebook: gate_ruler
position:
  a: {field: [barracks], hand: [recall], summons: 3}
moves:
  - a: {play: recall, target: barracks}
  - a: pass
  - b: pass
expect:
  position: {a: {summons: 2}}
  cites: [summon.bonus]
