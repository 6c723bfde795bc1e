title: A spell deals its power in damage and is discarded
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Zap, type: spell, colour: blue, power: 2, wit: 5, target: {in: board, whose: both}, effect: [{do: damage, cards: target}]}
position:
  nw: [{card: Yak, owner: b}]
  a: {hand: [Zap]}
moves:
  - a: {set: Zap, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Yak, damage: 2}], a: {discards: [Zap]}}
  cites: [set.spell, effect.damage]
