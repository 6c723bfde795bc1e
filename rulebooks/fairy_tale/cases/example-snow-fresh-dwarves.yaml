title: The dwarves that Snow has just brought can pay her cost
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {activate: 森に迎えられた姫、スノウ, mode: 3}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 44, field: [森に迎えられた姫、スノウ, {card: 小人, asleep: true}, {card: 小人, asleep: true}]}}
