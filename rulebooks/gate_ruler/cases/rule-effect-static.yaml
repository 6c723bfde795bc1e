title: A War Banner raises only its own side's units
rulebook: gate_ruler
position:
  a: {hand: [war_banner], left: [militia]}
  b: {left: [militia]}
moves:
  - a: {play: war_banner}
  - a: pass
  - b: pass
expect:
  position:
    a: {field: [war_banner], left: [{card: militia, atk: 3, hp: 3}]}
    b: {left: [{card: militia, atk: 2, hp: 2}]}
  cites: [effect.static]
