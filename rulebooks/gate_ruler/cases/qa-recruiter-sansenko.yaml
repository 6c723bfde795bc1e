title: Sansenko keeps the Recruiter from entering, so it goes to its owner's graveyard
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], left: [sansenko], drive: [recruiter]}
moves:
  - a: {reveal: recruiter}
  - a: use
expect:
  position: {a: {graveyard: [recruiter]}, b: {left: [], right: [], defence: [], graveyard: []}}
  cites: [control.gain, control.no_entry]
