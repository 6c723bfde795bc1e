title: Beanstalk Giant does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [beanstalk_giant], deck: [snow]}
moves:
  - a: {attack: [beanstalk_giant]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {hand: [snow]}
    b: {life: 33}
