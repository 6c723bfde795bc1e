title: A unit with no HP left is destroyed
rulebook: gate_ruler
position:
  a: {hand: [wither]}
  b: {left: [militia]}
moves:
  - a: {play: wither, target: militia}
  - a: pass
  - b: pass
expect:
  position: {b: {graveyard: [militia]}}
  cites: [destroy.condition]
