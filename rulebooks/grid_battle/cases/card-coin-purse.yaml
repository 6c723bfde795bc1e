title: Purse of Gold draws two, or pays 2
rulebook: grid_battle
position:
  a: {hand: [coin-purse, imp], deck: [coin-purse, kohagi-novice]}
moves:
  - a: {set: coin-purse}
  - b: pass
  - a: pass
  - a: {set: kohagi-novice, square: nw, pay: [coin-purse]}
  - b: pass
  - a: pass
expect:
  position:
    nw: [kohagi-novice]
    a: {hand: [], deck: []}
