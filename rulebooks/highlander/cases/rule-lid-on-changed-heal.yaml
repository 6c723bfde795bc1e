title: The lid cannot spare its player from a trapped heal
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [薬, 蓋]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 薬}
  - b: pass
  - a: {play: 蓋, target: 薬}
  - b: {play: 罠, target: 薬}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}, deck: [罠, 蓋, 薬]}
  cites: [resolve.spoiled_target, effect.change]
