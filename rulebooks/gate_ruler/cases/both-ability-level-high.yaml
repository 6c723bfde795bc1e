title: A level 2 unit's ability is level 2, and can't be dispelled
rulebook: gate_ruler
position:
  a: {left: [custodius]}
  b: {hand: [dispel]}
moves:
  - a: {activate: custodius}
  - a: pass
  - b: {play: dispel, target: gate}
expect:
  accepted: 2
  refusal: {rule: target.choose}
