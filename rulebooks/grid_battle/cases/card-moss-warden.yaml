title: Moss Warden goes under a common unit for 1 体
rulebook: grid_battle
position:
  nw: [{card: imp, owner: a}]
  a: {hand: [moss-warden, wisp]}
moves:
  - a: {extend: moss-warden, target: nw}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: imp, toughness: 3}, moss-warden]
