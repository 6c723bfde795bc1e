title: The Last Eruption does what its text says
rulebook: fairy_tale
position:
  a: {life: 20, exceeds: [last_eruption], field: [cinder_hound]}
  b: {field: [snow, beanstalk_giant]}
moves:
  - a: {liberate: last_eruption}
expect:
  refusal: null
  position:
    a: {field: [{card: cinder_hound, damage: 0}]}
    b: {life: 35, graveyard: [snow], field: [{card: beanstalk_giant, damage: 5}]}
