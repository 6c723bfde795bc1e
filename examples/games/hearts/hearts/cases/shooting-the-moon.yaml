title: The seat with every club takes every trick, and shoots the moon
rulebook: hearts
options: {pass: none}
position:
  a: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]}
  b: {hand: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD]}
  c: {hand: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]}
  d: {hand: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS]}
moves:
  - a: {play: 2C}
  - b: {play: 2D}
  - c: {play: 2H}
  - d: {play: 2S}
  - a: {play: 3C}
  - b: {play: 3D}
  - c: {play: 3H}
  - d: {play: 3S}
  - a: {play: 4C}
  - b: {play: 4D}
  - c: {play: 4H}
  - d: {play: 4S}
  - a: {play: 5C}
  - b: {play: 5D}
  - c: {play: 5H}
  - d: {play: 5S}
  - a: {play: 6C}
  - b: {play: 6D}
  - c: {play: 6H}
  - d: {play: 6S}
  - a: {play: 7C}
  - b: {play: 7D}
  - c: {play: 7H}
  - d: {play: 7S}
  - a: {play: 8C}
  - b: {play: 8D}
  - c: {play: 8H}
  - d: {play: 8S}
  - a: {play: 9C}
  - b: {play: 9D}
  - c: {play: 9H}
  - d: {play: 9S}
  - a: {play: TC}
  - b: {play: TD}
  - c: {play: TH}
  - d: {play: TS}
  - a: {play: JC}
  - b: {play: JD}
  - c: {play: JH}
  - d: {play: JS}
  - a: {play: QC}
  - b: {play: QD}
  - c: {play: QH}
  - d: {play: QS}
  - a: {play: KC}
  - b: {play: KD}
  - c: {play: KH}
  - d: {play: KS}
  - a: {play: AC}
  - b: {play: AD}
  - c: {play: AH}
  - d: {play: AS}
expect:
  winner: a
  position: {a: {points: 0}, b: {points: 26}, c: {points: 26}, d: {points: 26}}
  cites: [take, score, moon]
