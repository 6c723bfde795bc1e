title: A Wizard may rest and keep its energy
rulebook: gate_ruler
position:
  a: {left: [militia]}
  b: {ruler: [wizard], hand: [wither]}
moves:
  - a: pass
  - b: {play: wither, target: militia, rest: wizard}
expect:
  refusal: null
  position: {b: {energy: 3, ruler: [{card: wizard, rested: true}]}}
