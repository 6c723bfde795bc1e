title: A Factor enters active without the stack, and its player keeps priority
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ]}
moves:
  - a: {factor: 森に迎えられた姫、スノウ}
expect:
  refusal: null
  position: {stack: 0, a: {hand: 0, factors: [{card: 森に迎えられた姫、スノウ, asleep: false}]}}
  waiting: [a]
  cites: [factor.place, factor.timing]
