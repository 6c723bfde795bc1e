title: Build, battle, second build and end lead to the opponent's draw
rulebook: fairy_tale
position:
  a: {field: [小人]}
  b: {deck: [妖精の帳, 妖精の帳]}
moves:
  - a: pass
  - b: pass
  - a: {attack: [小人]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: b, turn_number: 3, step: draw, b: {life: 39}}
  waiting: [b]
  cites: [turn.order]
