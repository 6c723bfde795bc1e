title: A rested Channeler can't pay for its ability
rulebook: gate_ruler
position:
  a: {left: [{card: channeler, rested: true}], energy: 0}
moves:
  - a: {activate: channeler}
expect:
  accepted: 0
  refusal: {rule: ability.cost}
