title: Cards that 封 removes in answer to 呪 are not counted by it
rulebook: highlander
position:
  a: {hand: [呪, 剣, 槍, 弓]}
  b: {life: 3, hand: [封, 実]}
moves:
  - a: {play: 呪}
  - b: {play: 封}
  - a: pass
  - b: pass
  - b: {choose: [剣, 弓]}
expect:
  refusal: null
  winner: null
  position: {a: {life: 10, hand: []}, b: {life: 1, hand: []}, removed: [剣, 弓, 槍, 実]}
