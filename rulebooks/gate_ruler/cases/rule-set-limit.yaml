title: A Union can't set a third card in one turn
rulebook: gate_ruler
position:
  a: {ruler: [union], hand: [recall, wither, shatter]}
moves:
  - a: {set: recall}
  - a: {set: wither}
  - a: {set: shatter}
expect:
  accepted: 2
  refusal: {rule: set.limit}
