title: The Recruiter enters the Union's side, so Sakuyahime goes
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [apprentice], deck: [recruiter, militia, militia]}
  b: {ruler: [union], left: [sakuyahime]}
moves:
  - a: pass
  - b: pass
  - a: use
  - b: {place: right}
  - b: {choose: sakuyahime}
expect:
  position: {b: {left: [], right: [recruiter], graveyard: [sakuyahime]}}
  cites: [level.over]
