title: 随意 doesn't let Snow act in the opponent's turn
rulebook: fairy_tale
position:
  b: {field: [森に迎えられた姫、スノウ, 小人, 小人]}
moves:
  - a: pass
  - b: {activate: 森に迎えられた姫、スノウ, mode: 3}
expect:
  accepted: 1
  refusal: {rule: ability.activate}
