title: No Factor is placed in the opponent's turn
rulebook: fairy_tale
position:
  b: {hand: [森に迎えられた姫、スノウ]}
moves:
  - a: pass
  - b: {factor: 森に迎えられた姫、スノウ}
expect:
  accepted: 1
  refusal: {rule: factor.place}
