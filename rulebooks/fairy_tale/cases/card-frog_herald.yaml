title: Frog Herald does what its text says
rulebook: fairy_tale
position:
  b: {field: [snow, dwarf]}
  a: {hand: [frog_herald], factors: [moss_stag]}
moves:
  - a: {play: frog_herald}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [frog_herald]}
  - a: pass
  - b: pass
  - b: {block: [dwarf>frog_herald]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {choose: [moss_stag]}
expect:
  refusal: null
  position:
    a: {graveyard: [frog_herald], factors: [{card: moss_stag, asleep: false}]}
    b: {field: [snow]}
