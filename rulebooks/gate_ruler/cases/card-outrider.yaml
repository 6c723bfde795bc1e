title: A revealed Outrider drives one more card, face down
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [outrider], deck: [footman, militia]}
moves:
  - a: {reveal: outrider}
  - a: use
expect:
  refusal: null
  position: {gate: 0, a: {drive: [outrider, footman], deck: [militia]}}
  sees: {b: {a: {drive: [outrider, unseen]}}}
