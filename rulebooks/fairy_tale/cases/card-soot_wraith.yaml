title: Soot Wraith does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [soot_wraith]}
  b: {hand: [snow, moss_stag]}
moves:
  - a: {attack: [soot_wraith]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: {choose: [snow]}
expect:
  refusal: null
  position:
    b: {life: 36, hand: [moss_stag], graveyard: [snow]}
