title: A Reserve summoned in front of the ruler takes the attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [militia]}
  b: {hand: [reserve]}
moves:
  - a: {attack: militia, target: b.ruler}
  - a: pass
  - b: {play: reserve, zone: defence}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {damage: 0, defence: [{card: reserve, damage: 2}]}}
  cites: [keyword.defence_summon, attack.line]
