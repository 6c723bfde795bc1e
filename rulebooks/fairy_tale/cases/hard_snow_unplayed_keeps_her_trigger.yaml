title: A Snow that an effect put in hasn't used up the turn's trigger, so playing her afterwards brings dwarves
rulebook: fairy_tale
position:
  a:
    hand: [turn_the_page]
    factors: [moss_stag, moss_stag, moss_stag]
    graveyard: [snow]
    exceeds: [ashen_host]
moves:
  - a: {liberate: ashen_host}
  - a: {choose: [snow]}
  - a: {play: turn_the_page, target: snow@a.field}
  - a: pass
  - b: pass
  - a: {play: snow}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [snow, dwarf, dwarf]}}
