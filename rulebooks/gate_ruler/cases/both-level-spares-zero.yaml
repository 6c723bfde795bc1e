title: A level 0 unit can't be given up for the cap
rulebook: gate_ruler
position:
  a: {ruler: [union], left: [militia], right: [ogre], hand: [sakuyahime]}
moves:
  - a: {play: sakuyahime}
  - a: pass
  - b: pass
  - a: {choose: militia}
expect:
  accepted: 3
  refusal: {rule: level.over}
