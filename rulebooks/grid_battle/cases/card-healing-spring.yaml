title: Healing Spring heals, readies and adds 2 体
rulebook: grid_battle
position:
  nw: [{card: imp, owner: a, exhausted: true, damage: 1}]
  a: {hand: [healing-spring, moss-warden]}
moves:
  - a: {set: healing-spring, target: nw}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: imp, exhausted: false, damage: 0, toughness: 4}]
