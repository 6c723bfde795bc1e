title: Dispel stops the Channeler's ability, whose cost stays paid
rulebook: gate_ruler
position:
  a: {left: [channeler], energy: 0}
  b: {hand: [dispel]}
moves:
  - a: {activate: channeler}
  - a: pass
  - b: {play: dispel, target: gate}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, a: {energy: 0, left: [{card: channeler, rested: true}]}}
