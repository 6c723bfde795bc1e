title: Dwarf Prospector does what its text says
rulebook: fairy_tale
position:
  a: {deck: [snow, fairy_veil], hand: [dwarf_miner], factors: [moss_stag]}
moves:
  - a: {play: dwarf_miner}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a:
      deck: [fairy_veil]
      factors: [{card: moss_stag, asleep: true}, {card: snow, asleep: true}]
