title: Only its player sees a card driven as the turn starts
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [lancer, fire_imp, militia]}
  b: {left: [footman]}
expect:
  sees:
    a: {a: {drive: [lancer, fire_imp]}}
    b: {a: {drive: [unseen, unseen]}}
  offered: [a: pass]
  not_offered: [a: use, a: {reveal: fire_imp}]
  cites: [drive.cards]
