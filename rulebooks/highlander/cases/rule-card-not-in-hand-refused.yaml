title: A card in the other hand cannot be played
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [銃]}
moves:
  - a: {play: 銃}
expect:
  accepted: 0
  refusal: {rule: play.from_hand}
