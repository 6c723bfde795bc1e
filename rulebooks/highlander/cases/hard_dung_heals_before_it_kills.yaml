title: A lethal 糞 heals first, and the attack that it answered never lands
rulebook: highlander
position:
  a: {life: 2, hand: [銃]}
  b: {life: 1, hand: [糞]}
moves:
  - a: {play: 銃}
  - b: {play: 糞}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: b
  position: {a: {life: 0}, b: {life: 3}}
