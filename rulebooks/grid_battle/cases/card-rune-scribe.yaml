title: Rune Scribe takes 1 off a spell
rulebook: grid_battle
position:
  nw: [{card: rune-scribe, owner: a}]
  a: {hand: [coin-purse], deck: [imp, imp]}
moves:
  - a: {set: coin-purse}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: [imp, imp], discards: [coin-purse]}
  cites: [effect.discount]
