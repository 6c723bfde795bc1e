title: A blasted decoy neither cancels the heal nor takes life
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [幸, 爆]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 幸}
  - b: {play: 囮, target: 幸}
  - a: {play: 爆, target: 囮}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 14}, b: {life: 10}}
  cites: [effect.negate, effect.gain]
