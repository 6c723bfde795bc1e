title: 速攻 attacks in the turn it was played
rulebook: fairy_tale
cards:
  - {name: 試験の早馬, type: unit, power: 2, toughness: 1, abilities: [{gives: {haste: true}}]}
position:
  a: {hand: [試験の早馬]}
moves:
  - a: {play: 試験の早馬}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [試験の早馬]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 試験の早馬, asleep: true}]}, b: {life: 38}}
  cites: [keyword.haste]
