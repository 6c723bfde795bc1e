title: A unit can't be played on the opponent's turn
rulebook: gate_ruler
position:
  b: {hand: [militia]}
moves:
  - a: pass
  - b: {play: militia}
expect:
  accepted: 1
  refusal: {rule: play.timing}
