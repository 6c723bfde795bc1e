title: A unit kept alive only by a bonus for the turn dies as it ends, and its trigger isn't lost
rulebook: fairy_tale
position:
  a: {hand: [sudden_growth], factors: [moss_stag], field: [grave_crow]}
  b: {hand: [quick_brand], deck: [clay_sentry, clay_sentry]}
  step: second_build
cards:
  - name: 不意の烙印
    id: quick_brand
    type: link
    quick: true
    target: {in: field, whose: opponent, type: unit}
    abilities: [{gives: {toughness: -2}, to: host}]
moves:
  - a: {play: sudden_growth, target: grave_crow}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: quick_brand, target: grave_crow}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    a: {field: 0, graveyard: [sudden_growth, grave_crow]}
    b: {life: 38, graveyard: [quick_brand]}
