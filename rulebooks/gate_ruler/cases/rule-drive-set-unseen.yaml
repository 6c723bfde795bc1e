title: A driven event is set without being shown
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [pitfall]}
moves:
  - a: {set: pitfall}
expect:
  refusal: null
  sees: {b: {a: {drive: [], set: [unseen]}}}
