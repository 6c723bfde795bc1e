title: Fairy of Three Wishes does what its text says
rulebook: fairy_tale
position:
  b: {field: [cinder_hound]}
  a: {hand: [wish_fairy], factors: [lantern_page, moss_stag]}
moves:
  - a: {play: wish_fairy}
  - a: pass
  - b: pass
  - a: {choose: [cinder_hound], mode: 3}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 40, hand: 0}
    b: {field: [{card: cinder_hound, asleep: true}]}
