title: Damage leaves both sides' units at the end of the turn
rulebook: fairy_tale
position:
  step: end
  a: {field: [{card: 森に迎えられた姫、スノウ, damage: 3}]}
  b: {field: [{card: 森に迎えられた姫、スノウ, damage: 2}], deck: [妖精の帳, 妖精の帳]}
expect:
  position: {a: {field: [{card: 森に迎えられた姫、スノウ, damage: 0}]}, b: {field: [{card: 森に迎えられた姫、スノウ, damage: 0}]}}
  cites: [turn.clean_up]
