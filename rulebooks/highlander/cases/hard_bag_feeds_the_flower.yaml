title: The card that 鞄 sends down lies above 鞄, so a 花 under it deals out the two in that order
rulebook: highlander
position:
  deck: [剣]
  a: {hand: [花]}
  b: {hand: [鞄, 銃]}
moves:
  - a: {play: 花}
  - b: {play: 鞄}
  - a: pass
  - b: pass
  - b: {choose: [銃]}
expect:
  refusal: null
  position: {a: {hand: [銃]}, b: {hand: [剣, 鞄]}, deck: [花]}
