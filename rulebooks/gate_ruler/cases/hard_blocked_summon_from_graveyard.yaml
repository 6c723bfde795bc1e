title: A unit barred on the gate goes back to the graveyard it was played from, and displaces nobody
rulebook: gate_ruler
position:
  a: {graveyard: [skeleton], left: [ogre], deck: [footman, militia]}
  b: {hand: [blockade]}
moves:
  - a: {play: skeleton, zone: left}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    gate: 0
    a: {graveyard: [skeleton], left: [ogre], deck: [footman, militia], energy: 2, summons: 1}
