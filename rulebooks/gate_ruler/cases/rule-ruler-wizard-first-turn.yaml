title: A Wizard draws one on the match's first turn
rulebook: gate_ruler
position:
  turn_number: 1
  step: action
  a: {ruler: [wizard]}
expect:
  position: {a: {hand: 1}}
