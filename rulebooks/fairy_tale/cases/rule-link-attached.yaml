title: A link strengthens the unit that it is attached to
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の剣, type: link, target: {in: field, type: unit}, abilities: [{gives: {power: 2}, to: host}]}
position:
  a: {hand: [試験の剣], field: [試験の兵]}
moves:
  - a: {play: 試験の剣, target: 試験の兵}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [試験の兵]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [試験の兵, 試験の剣]}, b: {life: 36}}
  cites: [effect.static]
