title: A Sentry takes up the defence as the turn ends
rulebook: gate_ruler
position:
  step: declare
  a: {left: [sentry]}
moves:
  - a: pass
  - a: {place: defence}
expect:
  position: {step: end, a: {left: [], defence: [{card: sentry, rested: true}]}}
  cites: [keyword.vigilance]
