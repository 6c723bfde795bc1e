title: Magic on the trap lets the heal go ahead
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [薬, 魔]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 薬}
  - b: {play: 罠, target: 薬}
  - a: {play: 魔, target: 罠}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 13}, b: {life: 10}, deck: [魔, 罠, 薬]}
  cites: [effect.negate, effect.gain]
