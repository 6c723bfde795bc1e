title: Black Verdict does what its text says
rulebook: fairy_tale
position:
  b: {field: [beanstalk_giant]}
  a: {hand: [death_sentence], factors: [grave_crow, cinder_hound, cinder_hound]}
moves:
  - a: {play: death_sentence, target: beanstalk_giant}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: 0, graveyard: [beanstalk_giant]}
