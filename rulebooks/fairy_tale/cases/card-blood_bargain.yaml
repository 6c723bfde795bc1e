title: Bond in Blood does what its text says
rulebook: fairy_tale
position:
  a:
    deck: [cinder_hound, cinder_hound, cinder_hound]
    hand: [blood_bargain]
    factors: [grave_crow]
moves:
  - a: {play: blood_bargain}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 38, hand: 2, deck: 1}
