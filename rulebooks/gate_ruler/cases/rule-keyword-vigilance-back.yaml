title: A Sentry leaves the defence ready as its turn starts
rulebook: gate_ruler
position:
  step: start
  a: {defence: [sentry]}
moves:
  - a: {place: right}
expect:
  position: {a: {defence: [], right: [{card: sentry, rested: false}]}}
  cites: [keyword.vigilance]
