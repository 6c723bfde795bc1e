title: The Recruiter enters the Union's side, so Sakuyahime goes
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [recruiter]}
  b: {ruler: [union], left: [sakuyahime]}
moves:
  - a: {reveal: recruiter}
  - a: use
  - b: {place: right}
  - b: {choose: sakuyahime}
expect:
  position: {b: {left: [], right: [recruiter], graveyard: [sakuyahime]}}
  cites: [level.over]
