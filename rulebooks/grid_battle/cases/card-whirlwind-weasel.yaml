title: Whirlwind Weasel readies in the end phase
rulebook: grid_battle
position:
  phase: end
  nw: [{card: whirlwind-weasel, owner: a, exhausted: true}]
  b: {max_hand: 0}
expect:
  position:
    nw: [{card: whirlwind-weasel, exhausted: false}]
