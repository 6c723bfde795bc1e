title: The Union can't give up the Recruiter that has just entered
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [recruiter]}
  b: {ruler: [union], left: [sakuyahime]}
moves:
  - a: {reveal: recruiter}
  - a: use
  - b: {place: right}
  - b: {choose: recruiter}
expect:
  accepted: 3
  refusal: {rule: level.newest}
