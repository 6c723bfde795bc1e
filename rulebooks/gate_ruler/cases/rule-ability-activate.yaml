title: The Channeler rests to ready one energy
rulebook: gate_ruler
position:
  a: {left: [channeler], energy: 0}
moves:
  - a: {activate: channeler}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: channeler, rested: true}], energy: 1}}
  cites: [ability.activate, ability.cost, effect.resolve]
