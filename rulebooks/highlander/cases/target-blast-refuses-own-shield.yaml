title: The blast cannot name its player's shield
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [盾, 爆]}
moves:
  - a: {play: 剣}
  - b: {play: 盾, target: 剣}
  - a: pass
  - b: {play: 爆, target: 盾}
expect:
  accepted: 3
  refusal: {rule: target.opponents}
