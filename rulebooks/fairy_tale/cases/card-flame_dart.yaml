title: Flame Dart does what its text says
rulebook: fairy_tale
position:
  b: {field: [snow]}
  a: {hand: [flame_dart], factors: [cinder_hound]}
moves:
  - a: {play: flame_dart, mode: 1, target: snow}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 40, field: [{card: snow, damage: 3}]}
