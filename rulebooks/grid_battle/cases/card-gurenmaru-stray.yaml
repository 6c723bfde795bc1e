title: Gurenmaru, Stray Fox adds 1 力 and 1 速 as an Extend
rulebook: grid_battle
position:
  nw: [{card: gurenmaru-stray, owner: a}]
  a: {hand: [gurenmaru-stray, imp]}
moves:
  - a: {extend: gurenmaru-stray, target: nw}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: gurenmaru-stray, power: 3, speed: 3}, gurenmaru-stray]
