title: The non-turn player can't pass a choice, so silence there loses
rulebook: highlander
position: {turn: a, b: {hand: [店, 剣]}}
moves:
  - a: pass
  - b: {play: 店}
  - a: pass
  - b: pass
  - b: timeout
expect: {accepted: 5, winner: a, cites: [match.timeout]}
