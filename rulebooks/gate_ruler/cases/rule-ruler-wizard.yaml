title: A Wizard draws two, and has three energy at most
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [wizard], energy: 2}
moves:
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 2, deck: 8, energy: 3, summons: 2}}
