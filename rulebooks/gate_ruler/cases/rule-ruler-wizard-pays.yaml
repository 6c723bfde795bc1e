title: A Wizard makes up the energy that it lacks by resting
rulebook: gate_ruler
position:
  a: {left: [militia]}
  b: {ruler: [wizard], energy: 1, hand: [shatter, wither]}
moves:
  - a: pass
  - b: {play: shatter, target: militia}
expect:
  refusal: null
  position: {b: {energy: 0, ruler: [{card: wizard, rested: true}]}}
  not_offered: [b: {play: wither}]
  cites: [ruler.pays]
