title: An empty deck loses only when its own draw step comes
rulebook: holobeat
position:
  a: {deck: [雷獣 レオ]}
  b: {hand: [独火魔]}
moves:
  - a: pass
expect:
  accepted: 1
  winner: a
  cites: [lose.empty_deck]
