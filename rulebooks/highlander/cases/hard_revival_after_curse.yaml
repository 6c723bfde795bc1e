title: 蘇 takes a card that was removed after it was played, and the card then serves its new holder
rulebook: highlander
position:
  a: {hand: [蘇]}
  b: {hand: [呪, 銃]}
moves:
  - a: {play: 蘇}
  - b: {play: 呪}
  - a: pass
  - b: pass
  - a: {choose: [銃]}
  - a: {play: 銃}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {a: {life: 9}, b: {life: 5}, removed: [], deck: [呪, 蘇, 銃]}
