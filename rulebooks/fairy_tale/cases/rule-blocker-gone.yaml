title: An attacker whose blocker has left deals nothing
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の巨人, type: unit, power: 5, toughness: 5}
  - {name: 試験の送還, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: move, cards: target, to: hand}]}
position:
  step: attack
  a: {field: [試験の巨人]}
  b: {field: [試験の兵], hand: [試験の送還]}
moves:
  - a: {attack: [試験の巨人]}
  - a: pass
  - b: pass
  - b: {block: ["試験の兵>試験の巨人"]}
  - a: pass
  - b: {play: 試験の送還, target: 試験の兵}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: second_build, a: {field: [{card: 試験の巨人, damage: 0}]}, b: {life: 40}}
  cites: [combat.divide]
