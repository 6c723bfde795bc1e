title: The seat that is given the two of clubs must lead it
rulebook: hearts
options: {pass: left}
position:
  a: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]}
  b: {hand: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD]}
  c: {hand: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]}
  d: {hand: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS]}
moves:
  - a: {give: [2C, 3C, 4C]}
  - b: {give: [2D, 3D, 4D]}
  - c: {give: [2H, 3H, 4H]}
  - d: {give: [2S, 3S, 4S]}
  - b: {play: 3C}
expect:
  accepted: 4
  refusal: {rule: open}
  waiting: [b]
