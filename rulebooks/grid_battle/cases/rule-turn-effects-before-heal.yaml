title: Start-phase damage adds to old damage before it is cleared
rulebook: grid_battle
cards:
  - {name: Nettle, type: character, colour: white, toughness: 2, abilities: [{when: start_phase, effect: [{do: damage, amount: 1, cards: self}]}]}
position:
  phase: start
  a: {max_hand: 0}
  nw: [{card: Nettle, owner: a, damage: 1}]
expect:
  position: {nw: [], a: {discards: [Nettle]}}
  cites: [unit.destroyed]
