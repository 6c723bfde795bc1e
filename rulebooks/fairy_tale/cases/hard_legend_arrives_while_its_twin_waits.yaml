title: A legend on the stack can't join one of its name that a Liberation brought in meanwhile
rulebook: fairy_tale
position:
  a: {hand: [snow], factors: [moss_stag, moss_stag], graveyard: [snow], exceeds: [ashen_host]}
moves:
  - a: {play: snow}
  - a: {liberate: ashen_host}
  - a: {choose: [snow]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [snow], graveyard: [snow]}}
