title: A player may concede while the other is deciding
rulebook: holobeat
position:
  a: {hand: [雷獣 レオ]}
moves:
  - b: concede
expect:
  winner: a
  cites: [match.concede]
