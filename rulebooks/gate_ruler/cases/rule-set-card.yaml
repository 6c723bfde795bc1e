title: Setting an event costs nothing and skips the gate
rulebook: gate_ruler
position:
  a: {hand: [wildfire]}
moves:
  - a: {set: wildfire}
expect:
  position: {gate: 0, a: {set: [wildfire], energy: 3}}
  waiting: [a]
  cites: [set.card]
