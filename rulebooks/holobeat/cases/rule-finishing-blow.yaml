title: Damage to a player with no hearts wins the game
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ]}
moves:
  - a: pass
  - b: pass
expect:
  winner: a
  cites: [lose.finishing_blow]
