title: A second Snow is refused
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ], field: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
expect:
  accepted: 0
  refusal: {rule: play.legend}
