title: Pyre Ogre does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [dwarf]}
  b: {field: [pyre_ogre]}
moves:
  - a: {attack: [dwarf]}
  - a: pass
  - b: pass
  - b: {block: [pyre_ogre>dwarf]}
expect:
  accepted: 3
  refusal: {rule: combat.block}
  position:
    b: {field: [{card: pyre_ogre, power: 6, toughness: 4}]}
