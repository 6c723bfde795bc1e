title: Start-phase abilities come before damage is cleared, and the reload counts only what survives them
rulebook: grid_battle
cards:
  - name: 地鳴りの祠
    id: rumbling-shrine
    type: building
    colour: black
    toughness: 3
    abilities:
      - {when: start_phase, effect: [{do: damage, cards: {in: board, adjacent: true}, amount: 1}]}
position:
  phase: start
  centre: [{card: rumbling-shrine, owner: a}]
  north: [{card: archive, owner: a, damage: 2}]
  west: [{card: village-guard, owner: a, exhausted: true}]
  se: [{card: imp, owner: b, damage: 1}]
  a: {max_hand: 2, deck: [imp, imp, imp, imp]}
expect:
  position:
    north: []
    west: [{card: village-guard, damage: 0, exhausted: true}]
    se: [{card: imp, damage: 1}]
    a: {hand: 2, deck: 2, discards: [archive]}
  waiting: [a]
