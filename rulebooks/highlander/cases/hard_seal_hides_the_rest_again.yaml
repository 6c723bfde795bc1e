title: The cards that 封 leaves can't be named by its player in a later choice
rulebook: highlander
position:
  deck: [実]
  a: {hand: [店, 封]}
  b: {hand: [銃, 斧]}
moves:
  - a: {play: 店}
  - b: pass
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: [銃]}
  - a: {choose: [斧]}
expect:
  accepted: 6
  refusal: {rule: choice.cards}
  position: {a: {hand: [実]}, b: {hand: [斧]}, removed: [銃], deck: [封]}
  waiting: [a]
