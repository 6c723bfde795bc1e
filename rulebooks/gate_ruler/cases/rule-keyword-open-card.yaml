title: A drawn Stray Ghost summons itself
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout], deck: [stray_ghost, militia]}
moves:
  - a: {play: dragon_scout}
  - a: pass
  - b: pass
  - a: {use: [], zone: right}
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 0, right: [stray_ghost], energy: 2, summons: 1}}
  cites: [keyword.open_card]
