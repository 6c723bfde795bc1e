title: Dwarves that attacked can still pay, and still deal their damage
rulebook: fairy_tale
position:
  step: attack
  a: {field: [森に迎えられた姫、スノウ, {card: 小人, handle: c1}, {card: 小人, handle: c2}]}
moves:
  - a: {attack: [c1, c2]}
  - a: {activate: 森に迎えられた姫、スノウ, mode: 3}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 44}, b: {life: 38}}
