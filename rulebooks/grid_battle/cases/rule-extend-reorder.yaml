title: After an Extend is discarded, another may become the main card
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill II, type: character, colour: white, toughness: 3, unique: Quill, epithet: II, power: 3, cost: {any: 2}, extend: {cost: {any: 1}, abilities: [{gives: {toughness: 2}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
  - {name: Doom, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: destroy, cards: target}]}
position:
  nw: [{card: Quill I, owner: b, exhausted: true}, {card: Quill II, owner: b}, {card: Quill III, owner: b}]
  a: {hand: [Doom]}
moves:
  - a: {set: Doom, target: nw}
  - b: pass
  - a: pass
  - b: {reorder: Quill II, cards: [Quill III]}
expect:
  position:
    # Its own 力 3, and 1 from Quill I as an Extend. Its own Extend side no longer adds 体.
    nw: [{card: Quill II, power: 4, toughness: 3, exhausted: true}, Quill I]
    b: {discards: [Quill III]}
  cites: [extend.instead, extend.reorder]
