title: Choking Smoke does what its text says
rulebook: fairy_tale
position:
  turn: b
  b: {hand: [moss_stag], factors: [moss_stag]}
  a: {hand: [smother], factors: [cinder_hound, grave_crow]}
moves:
  - b: {play: moss_stag}
  - b: pass
  - a: {play: smother, target: moss_stag}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    stack: 0
    b: {life: 38, field: 0, graveyard: [moss_stag]}
