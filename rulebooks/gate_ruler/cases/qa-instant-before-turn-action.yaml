title: An instant can be played before the ruler's turn-start action
rulebook: gate_ruler
position:
  step: start
  a: {hand: [wither]}
  b: {left: [militia]}
moves:
  - a: {play: wither, target: militia}
  - a: pass
  - b: pass
expect:
  position: {step: start, a: {hand: [], energy: 2}, b: {graveyard: [militia]}}
