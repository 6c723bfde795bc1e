title: Two cards of one unique name set in the same chain end up as one unit
rulebook: grid_battle
position:
  a: {hand: [kohagi-novice, kohagi-master, coin-purse, coin-purse, village-guard]}
moves:
  - a: {set: kohagi-novice, square: nw, pay: [coin-purse]}
  - b: pass
  - a: {set: kohagi-master, square: se, pay: [coin-purse, village-guard]}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {nw: [], se: [kohagi-novice, kohagi-master], chain: 0}
