title: The opponent's cards and one's own graveyard give no colour
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [妖精の帳, 妖精の帳], graveyard: [森に迎えられた姫、スノウ]}
  b: {field: [小人], factors: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
