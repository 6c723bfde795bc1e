title: An Overlord has two set zones
rulebook: gate_ruler
position:
  a: {ruler: [overlord], hand: [recall], set: [pitfall, barrier]}
moves:
  - a: {set: recall}
expect:
  refusal: {rule: set.card}
