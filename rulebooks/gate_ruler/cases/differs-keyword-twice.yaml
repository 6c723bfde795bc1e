title: A unit with 反撃 gains no second one, but did in 2022
rulebook: gate_ruler
position:
  a: {left: [thorn_guard], hand: [riposte]}
moves:
  - a: {play: riposte, target: thorn_guard}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: thorn_guard, keywords: [retaliate]}]}}
  cites: [keyword.duplicate]
expect_under:
  "2022":
    position: {a: {left: [{card: thorn_guard, keywords: [retaliate, retaliate]}]}}
    cites: [keyword.duplicate]
