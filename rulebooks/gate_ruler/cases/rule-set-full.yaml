title: There is no fourth set zone
rulebook: gate_ruler
position:
  a: {hand: [wildfire], set: [recall, recall, recall]}
moves:
  - a: {set: wildfire}
expect:
  accepted: 0
  refusal: {rule: set.card}
