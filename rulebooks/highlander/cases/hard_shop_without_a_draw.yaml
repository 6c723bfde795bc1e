title: 店 must remove a card even when the deck had none to draw
rulebook: highlander
position:
  a: {hand: [店, 銃]}
moves:
  - a: {play: 店}
  - b: pass
  - a: pass
  - a: {choose: []}
expect:
  accepted: 3
  refusal: {rule: choice.cards}
  position: {a: {hand: [銃]}, removed: []}
  waiting: [a]
