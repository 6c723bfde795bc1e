title: The turn player's silence loses
rulebook: highlander
position: {turn: a}
moves:
  - a: timeout
expect: {winner: b, cites: [match.timeout]}
