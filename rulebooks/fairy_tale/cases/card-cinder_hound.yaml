title: Cinder Hound does what its text says
rulebook: fairy_tale
position:
  a: {hand: [cinder_hound], factors: [cinder_hound]}
moves:
  - a: {play: cinder_hound}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [cinder_hound]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  cites: [keyword.haste]
  position:
    b: {life: 37}
