title: A defending Sentry stays where it is as its turn starts
rulebook: gate_ruler
position:
  step: start
  a: {defence: [sentry]}
expect:
  offered: [a: pass]
  not_offered: [a: place]
  position: {a: {defence: [{card: sentry, rested: true}]}}
