title: Night-long Study raises the maximum hand and removes a discard
rulebook: grid_battle
position:
  a: {hand: [long-study, apprentice, imp]}
moves:
  - a: {set: long-study}
  - b: pass
  - a: pass
  - a: {choose: [imp]}
expect:
  position:
    a: {max_hand: 6, removed: [imp]}
