title: Royal Welcome does what its text says
rulebook: fairy_tale
position:
  a: {field: [royal_welcome], hand: [moss_stag], factors: [moss_stag]}
moves:
  - a: {play: moss_stag}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 41, field: [royal_welcome, {card: moss_stag, power: 4, toughness: 3}]}
