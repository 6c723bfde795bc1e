title: Sansenko keeps the Recruiter from entering, so it goes to its owner's graveyard
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [apprentice], left: [sansenko], deck: [recruiter, militia, militia]}
moves:
  - a: pass
  - b: pass
  - a: use
expect:
  position: {a: {graveyard: [recruiter]}, b: {left: [], right: [], defence: [], graveyard: []}}
  cites: [control.gain, control.no_entry]
