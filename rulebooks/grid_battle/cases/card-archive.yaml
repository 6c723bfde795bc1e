title: Stargazers' Archive makes the reload six
rulebook: grid_battle
position:
  phase: start
  nw: [{card: archive, owner: a}]
  a: {deck: [imp, imp, imp, imp, imp, imp, imp]}
expect:
  position:
    a: {hand: 6, deck: 1}
