title: A spell aimed at units cannot target a discard
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Zap, type: spell, colour: blue, power: 2, wit: 5, target: {in: board, whose: both}, effect: [{do: damage, cards: target}]}
position:
  nw: [{card: Yak, owner: b}]
  a: {hand: [Zap], discards: [Pebble]}
moves:
  - a: {set: Zap, target: Pebble}
expect:
  accepted: 0
  refusal: {rule: target.choose}
