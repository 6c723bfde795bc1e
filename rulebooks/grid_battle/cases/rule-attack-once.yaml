title: A readied unit cannot attack twice in a turn
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Bugle, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: ready, cards: target}]}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Yak, owner: b}]
  a: {hand: [Bugle]}
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
  - a: {set: Bugle, target: west}
  - b: pass
  - a: pass
  - a: {attack: west, target: centre}
expect:
  accepted: 6
  refusal: {rule: ability.once}
  cites: [effect.ready]
