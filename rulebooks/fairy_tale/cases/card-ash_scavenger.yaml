title: Ash Scavenger does what its text says
rulebook: fairy_tale
position:
  a: {graveyard: [cinder_hound], hand: [ash_scavenger], factors: [grave_crow]}
moves:
  - a: {play: ash_scavenger}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {choose: [cinder_hound]}
expect:
  refusal: null
  position:
    a: {graveyard: 0, factors: [grave_crow, {card: cinder_hound, asleep: true}]}
