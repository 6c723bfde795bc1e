title: Only a hand of nothing but points may play one to the first trick
rulebook: hearts
options: {pass: none}
position:
  a: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]}
  b: {hand: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD]}
  c: {hand: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]}
  d: {hand: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS]}
moves:
  - a: {play: 2C}
  - b: {play: AD}
  - c: {play: AH}
  - d: {play: QS}
expect:
  accepted: 3
  refusal: {rule: first_trick}
