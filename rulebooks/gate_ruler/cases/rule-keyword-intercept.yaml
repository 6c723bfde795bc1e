title: A defending Pikeman kills its attacker before it strikes
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {defence: [pikeman]}
moves:
  - a: {attack: footman, target: pikeman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {graveyard: [footman]}, b: {defence: [{card: pikeman, damage: 0}]}}
  cites: [keyword.intercept]
