title: A dwarf absorbs the whole of a large attacker
rulebook: fairy_tale
cards:
  - {name: 試験の巨人, type: unit, power: 5, toughness: 5}
position:
  step: attack
  a: {field: [試験の巨人]}
  b: {field: [小人]}
moves:
  - a: {attack: [試験の巨人]}
  - a: pass
  - b: pass
  - b: {block: ["小人>試験の巨人"]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 試験の巨人, damage: 1}]}, b: {life: 40, field: 0, graveyard: 0}}
  cites: [unit.destroyed, token.vanish]
