title: A unit barred while on the gate goes back, with no refund, TD or replacement
rulebook: gate_ruler
position:
  a: {hand: [archer], left: [militia]}
  b: {hand: [blockade], left: [ogre]}
moves:
  - a: {play: archer, zone: left}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, a: {hand: [archer], left: [militia], energy: 2, summons: 1}}
  cites: [entry.returned]
