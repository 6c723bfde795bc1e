title: A Knight going first draws only one
rulebook: gate_ruler
position:
  step: start
  turn_number: 1
  a: {ruler: [knight]}
moves:
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 1, deck: 9, energy: 3}}
