title: A blast on one's own sword fails on ownership before kind
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 爆]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 爆, target: 剣}
expect:
  accepted: 2
  refusal: {rule: target.opponents}
