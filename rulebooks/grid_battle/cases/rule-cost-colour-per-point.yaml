title: Each point of a two-colour resource takes its own colour
rulebook: grid_battle
cards:
  - {name: Prism, type: character, colour: white, toughness: 2, resource: 2, resource_colours: [red, blue]}
  - {name: Orchid, type: character, colour: white, toughness: 2, cost: {red: 1, blue: 1}}
position:
  a: {hand: [Orchid, Prism]}
moves:
  - a: {set: Orchid, square: nw, pay: [Prism]}
  - b: pass
  - a: pass
expect:
  position: {nw: [Orchid]}
