title: Damage from earlier in the turn destroys a unit once the ally that raised its toughness dies
rulebook: fairy_tale
position:
  a: {hand: [magma_drake, flame_dart], factors: [cinder_hound, cinder_hound, cinder_hound]}
  b: {field: [dwarf_foreman, dwarf, dwarf_miner]}
moves:
  - a: {play: magma_drake}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: flame_dart, mode: 1, target: dwarf_foreman}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b:
      field: [{card: dwarf_miner, toughness: 2, damage: 1}]
      graveyard: [dwarf_foreman]
