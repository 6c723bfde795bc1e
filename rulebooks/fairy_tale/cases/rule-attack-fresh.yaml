title: A unit can't attack in the turn it was played
rulebook: fairy_tale
cards:
  - {name: 試験の巨人, type: unit, power: 5, toughness: 5}
position:
  a: {hand: [試験の巨人]}
moves:
  - a: {play: 試験の巨人}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [試験の巨人]}
expect:
  accepted: 5
  refusal: {rule: combat.attack}
