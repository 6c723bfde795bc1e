title: A unit that can't enter can't be played
rulebook: gate_ruler
position:
  a: {hand: [militia]}
  b: {hand: [blockade]}
moves:
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
  - a: {play: militia}
expect:
  accepted: 4
  refusal: {rule: entry.forbidden}
