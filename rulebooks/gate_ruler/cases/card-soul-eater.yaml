title: The Soul Eater spends a soul to ready itself
rulebook: gate_ruler
position:
  a: {left: [{card: soul_eater, handle: c1, rested: true}], soul: [{card: footman, host: c1, owner: b}]}
moves:
  - a: {activate: soul_eater}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: soul_eater, rested: false}], soul: 0}, b: {graveyard: [footman]}}
