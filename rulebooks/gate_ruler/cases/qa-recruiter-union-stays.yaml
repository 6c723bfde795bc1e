title: The Union can't give up the Recruiter that has just entered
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
  - b: {choose: recruiter}
expect:
  accepted: 4
  refusal: {rule: level.newest}
