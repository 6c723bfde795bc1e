title: Midnight Bell does what its text says
rulebook: fairy_tale
position:
  turn: b
  b: {hand: [cinder_hound], factors: [cinder_hound]}
  a: {hand: [midnight_bell], factors: [lantern_page, moss_stag]}
moves:
  - b: {play: cinder_hound}
  - b: pass
  - a: {play: midnight_bell, target: cinder_hound}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    stack: 0
    b: {field: 0, graveyard: [cinder_hound]}
