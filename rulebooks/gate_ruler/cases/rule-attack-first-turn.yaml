title: On turn 1 the end phase follows the first attack
rulebook: gate_ruler
position:
  turn_number: 1
  step: declare
  a: {left: [ogre], right: [footman]}
moves:
  - a: {attack: ogre, target: left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {step: end, a: {right: [{card: footman, rested: false}]}}
  cites: [attack.first_turn]
