title: Ten cards with stacked answers unwind in reverse
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 爆, 幸, 罠, 剣]}
  b: {life: 10, hand: [鏡, 魔, 囮, 糞, 槍]}
  deck: [実]
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: {play: 爆, target: 鏡}
  - b: {play: 魔, target: 爆}
  - a: {play: 幸}
  - b: {play: 囮, target: 幸}
  - a: {play: 罠, target: 魔}
  - b: {play: 糞}
  - a: {play: 剣}
  - b: {play: 槍}
  - a: pass
  - b: pass
expect:
  position:
    a: {life: 3, hand: []}
    b: {life: 3, hand: []}
    deck: [実, 槍, 剣, 糞, 罠, 囮, 幸, 魔, 爆, 鏡, 銃]
    chain: []
  waiting: [a]
  cites: [chain.last_first, effect.change, effect.negate]
