title: An effect that makes two legend tokens of one name makes only one
rulebook: fairy_tale
cards:
  - {name: 影の王, id: shadow_king, type: unit, token: true, legend: true, power: 2, toughness: 2}
  - {name: 影の戴冠, id: coronation, type: action, effect: [{do: token, card: shadow_king, count: 2}]}
position:
  a: {hand: [coronation]}
moves:
  - a: {play: coronation}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [shadow_king]}}
  cites: [play.second_legend]
