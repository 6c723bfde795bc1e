title: Four dwarves pay for two activations, each with its own mode
rulebook: fairy_tale
position:
  a: {field: [森に迎えられた姫、スノウ, 小人, 小人, 小人, 小人], deck: [妖精の帳]}
moves:
  - a: {activate: 森に迎えられた姫、スノウ, mode: 1}
  - a: pass
  - b: pass
  - a: {activate: 森に迎えられた姫、スノウ, mode: 3}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 44, hand: [妖精の帳], field: [森に迎えられた姫、スノウ, {card: 小人, asleep: true}, {card: 小人, asleep: true}, {card: 小人, asleep: true}, {card: 小人, asleep: true}]}}
  cites: [ability.activate, ability.at_will, effect.draw]
