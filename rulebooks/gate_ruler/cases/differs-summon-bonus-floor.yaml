title: Losing a spent bonus leaves 0 rights, where in 2022 the count stayed over
rulebook: gate_ruler
position:
  a: {field: [barracks], hand: [recall, muster], summons: 0}
moves:
  - a: {play: recall, target: barracks}
  - a: pass
  - b: pass
  - a: {play: muster}
  - a: pass
  - b: pass
expect:
  position: {a: {summons: 1}}
  cites: [summon.bonus]
expect_under:
  "2022":
    position: {a: {summons: 0}}
