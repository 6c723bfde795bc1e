title: Kohagi, Novice Blade adds 1 力 as an Extend
rulebook: grid_battle
position:
  nw: [{card: kohagi-master, owner: a}]
  a: {hand: [kohagi-novice, village-guard]}
moves:
  - a: {extend: kohagi-novice, target: nw}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: kohagi-master, power: 4}, kohagi-novice]
