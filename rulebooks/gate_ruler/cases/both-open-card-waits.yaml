title: A drawn open card plays itself once the effect is over, and is paid for
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout], deck: [stray_ghost, militia]}
moves:
  - a: {play: dragon_scout}
  - a: pass
  - b: pass
  - a: {use: [], zone: right}
expect:
  position: {a: {right: [stray_ghost], hand: [], energy: 2, summons: 1}}
  cites: [keyword.open_card]
