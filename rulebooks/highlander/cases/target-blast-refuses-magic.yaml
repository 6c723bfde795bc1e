title: The blast cannot name magic, though magic negates too
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 爆]}
  b: {life: 10, hand: [魔]}
moves:
  - a: {play: 剣}
  - b: {play: 魔, target: 剣}
  - a: {play: 爆, target: 魔}
expect:
  accepted: 2
  refusal: {rule: target.defence}
