title: A veiled unit's trigger still deals nothing when the unit has left before it resolves
rulebook: fairy_tale
position:
  a: {hand: [spark_archer, turn_the_page], factors: [cinder_hound, cinder_hound]}
  b: {hand: [fairy_veil], deck: [clay_sentry], factors: [moss_stag, moss_stag], field: [garden_hound]}
moves:
  - a: {play: spark_archer}
  - a: pass
  - b: pass
  - a: {choose: [garden_hound]}
  - a: pass
  - b: {play: fairy_veil, target: spark_archer@a.field}
  - b: pass
  - a: pass
  - a: {play: turn_the_page, target: spark_archer@a.field}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    stack: 0
    a: {hand: [spark_archer]}
    b: {field: [{card: garden_hound, damage: 0}]}
