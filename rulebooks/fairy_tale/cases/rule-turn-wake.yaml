title: Only the turn player's units wake, and no Factor does
rulebook: fairy_tale
position:
  step: start
  a: {field: [{card: 森に迎えられた姫、スノウ, asleep: true}], factors: [{card: 妖精の帳, asleep: true}], deck: [妖精の帳, 妖精の帳]}
  b: {field: [{card: 小人, asleep: true}]}
expect:
  position: {a: {field: [{card: 森に迎えられた姫、スノウ, asleep: false}], factors: [{card: 妖精の帳, asleep: true}]}, b: {field: [{card: 小人, asleep: true}]}}
  cites: [turn.wake]
