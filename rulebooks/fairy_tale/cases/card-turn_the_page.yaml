title: Page-Turning Wind does what its text says
rulebook: fairy_tale
position:
  b: {field: [snow]}
  a: {hand: [turn_the_page], factors: [moss_stag, moss_stag]}
moves:
  - a: {play: turn_the_page, target: snow}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: 0, hand: [snow]}
