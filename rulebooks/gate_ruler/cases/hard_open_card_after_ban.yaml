title: An open card drawn under a ban stays in the hand, and is played as soon as the ban ends
rulebook: gate_ruler
cards:
  - name: 結界
    id: ward
    type: field
    level: 0
    abilities: [{gives: {no_units: true}, to: {in: ruler, whose: opponent}}]
position:
  a: {hand: [dragon_scout, shatter], deck: [stray_ghost, militia], summons: 0, energy: 2}
  b: {field: [ward]}
moves:
  - a: {play: dragon_scout}
  - a: pass
  - b: pass
  - a: {play: shatter, target: ward}
  - a: pass
  - b: pass
  - a: {use: [], zone: right}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {right: [stray_ghost], hand: 0, energy: 0, summons: 0}}
expect_under:
  "2022":
    refusal: null
    position: {a: {right: [stray_ghost], hand: 0, energy: 0}}
