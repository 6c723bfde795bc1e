title: A Fire Bolt turned over by damage is used for free
rulebook: gate_ruler
position:
  a: {left: [footman]}
  b: {unchecked: 1, energy: 0, deck: [fire_bolt, militia]}
moves:
  - b: {use: footman}
  - a: pass
  - b: pass
expect:
  position: {a: {graveyard: [footman]}, b: {damage: 0, graveyard: [fire_bolt]}}
  cites: [keyword.counter]
