title: A Lancer that kills a defender hits the ruler too
rulebook: gate_ruler@2022
position:
  step: declare
  a: {left: [lancer]}
  b: {defence: [footman]}
moves:
  - a: {attack: lancer, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {step: attack_start, b: {damage: 2, graveyard: [footman]}}
  cites: [keyword.pierce]
