title: An enemy unit made a soul passes to its host's controller
rulebook: gate_ruler
position:
  a: {hand: [soul_eater]}
  b: {left: [footman]}
moves:
  - a: {play: soul_eater}
  - a: pass
  - b: pass
  - a: {use: footman}
expect:
  position: {a: {soul: [footman]}, b: {left: [], soul: []}}
  cites: [control.soul]
