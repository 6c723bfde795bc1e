title: Lantern Page does what its text says
rulebook: fairy_tale
position:
  a: {hand: [lantern_page], factors: [lantern_page]}
moves:
  - a: {play: lantern_page}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 42, field: [lantern_page]}
