title: The right is spent while the unit is still on the gate
rulebook: gate_ruler
position:
  a: {hand: [militia]}
moves:
  - a: {play: militia}
expect:
  position: {gate: [militia], a: {summons: 1}}
  cites: [summon.rights]
