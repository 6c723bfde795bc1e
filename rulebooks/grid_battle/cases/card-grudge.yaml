title: Grudge makes the opponent choose a discard
rulebook: grid_battle
position:
  a: {hand: [grudge, imp]}
  b: {hand: [market, archive]}
moves:
  - a: {set: grudge}
  - b: pass
  - a: pass
  - b: {choose: [archive]}
expect:
  position:
    b: {hand: [market], discards: [{card: archive, paid: false}]}
