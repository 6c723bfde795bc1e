title: Forge Imp does what its text says
rulebook: fairy_tale
position:
  a: {field: [forge_imp], factors: [cinder_hound]}
moves:
  - a: {activate: forge_imp}
  - a: pass
  - b: pass
  - a: {activate: forge_imp}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a:
      field: [{card: forge_imp, power: 6, toughness: 2}]
      factors: 0
      graveyard: [cinder_hound]
