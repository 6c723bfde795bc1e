title: An effect puts a unit on another square
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Nudge, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: shift, cards: target}]}
position:
  nw: [{card: Yak, owner: b}]
  a: {hand: [Nudge]}
moves:
  - a: {set: Nudge, target: nw}
  - b: pass
  - a: pass
  - a: {place: west}
expect:
  position: {nw: [], west: [{card: Yak, owner: b}]}
  cites: [effect.shift]
