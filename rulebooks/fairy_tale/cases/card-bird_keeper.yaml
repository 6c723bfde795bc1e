title: Bird Caller does what its text says
rulebook: fairy_tale
position:
  a: {hand: [bird_keeper], factors: [lantern_page, moss_stag]}
moves:
  - a: {play: bird_keeper}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [bird_keeper, {card: songbird, power: 2, toughness: 1}]}
