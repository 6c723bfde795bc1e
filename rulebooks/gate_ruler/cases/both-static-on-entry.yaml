title: A unit enters with a field's bonus already on it
rulebook: gate_ruler
position:
  a: {field: [war_banner], hand: [militia]}
moves:
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: militia, atk: 3, hp: 3}]}}
  cites: [lasting.static, zone.your_side]
