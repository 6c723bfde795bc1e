title: Either player may answer a process that hits both sides
rulebook: gate_ruler@2022
cards:
  - {name: 地震, type: event, effect: [{do: damage, cards: {in: units, whose: both}, amount: 2}]}
position:
  a: {hand: [地震], left: [footman]}
  b: {hand: [small_shield], left: [ogre]}
moves:
  - a: {play: 地震}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: small_shield, target: ogre}
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {left: [{card: footman, damage: 2}]}, b: {left: [{card: ogre, damage: 0}]}}
