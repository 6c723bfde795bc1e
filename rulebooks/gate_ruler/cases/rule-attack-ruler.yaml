title: A unit rests to attack, and its STK turns over cards
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {deck: [footman, lancer, militia]}
moves:
  - a: {attack: ogre, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: ogre, rested: true}]}, b: {damage: [footman, lancer], deck: [militia]}}
  cites: [attack.declare, attack.steps, attack.damage, damage.check]
