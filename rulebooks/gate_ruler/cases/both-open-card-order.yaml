title: The turn player's open card goes on the gate before the opponent's
rulebook: gate_ruler
position:
  a: {hand: [curse]}
  b: {hand: [stray_ghost]}
moves:
  - b: {use: [], zone: left}
expect:
  position: {gate: [curse, stray_ghost]}
  cites: [keyword.open_card]
