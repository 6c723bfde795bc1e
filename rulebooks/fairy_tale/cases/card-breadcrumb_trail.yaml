title: Breadcrumb Trail does what its text says
rulebook: fairy_tale
position:
  a:
    deck: [fairy_veil, snow, moss_stag, moss_stag]
    hand: [breadcrumb_trail]
    factors: [moss_stag]
moves:
  - a: {play: breadcrumb_trail}
  - a: pass
  - b: pass
  - a: {choose: [snow]}
expect:
  refusal: null
  position:
    a: {hand: [snow], deck: [fairy_veil, moss_stag, moss_stag]}
