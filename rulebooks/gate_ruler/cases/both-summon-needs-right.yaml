title: Each summon takes a right as it is played, and the third is refused
rulebook: gate_ruler
position:
  a: {hand: [militia, militia, militia]}
moves:
  - a: {play: militia}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
  - a: {play: militia}
expect:
  accepted: 6
  refusal: {rule: summon.rights}
  position: {a: {summons: 0}}
