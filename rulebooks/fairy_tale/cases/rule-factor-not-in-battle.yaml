title: No Factor is placed during the battle
rulebook: fairy_tale
position:
  step: attack
  a: {hand: [森に迎えられた姫、スノウ], field: [小人]}
moves:
  - a: {attack: [小人]}
  - a: {factor: 森に迎えられた姫、スノウ}
expect:
  accepted: 1
  refusal: {rule: factor.place}
