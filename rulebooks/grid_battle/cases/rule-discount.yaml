title: A reduction comes off the colourless part
rulebook: grid_battle
cards:
  - {name: Ember, type: character, colour: red, toughness: 2}
  - {name: Newt, type: character, colour: red, toughness: 2, cost: {red: 1, any: 1}}
  - {name: Haggler, type: character, colour: white, toughness: 2, abilities: [{gives: {discount: 1}, to: {in: hand}}]}
position:
  se: [{card: Haggler, owner: a}]
  a: {hand: [Newt, Ember]}
moves:
  - a: {set: Newt, square: nw, pay: [Ember]}
  - b: pass
  - a: pass
expect:
  position: {nw: [Newt]}
  cites: [effect.discount]
