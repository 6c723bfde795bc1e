title: A unit that just meets the requirement holds several Options
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Anvil, type: option, colour: white, requires: {power: 2}, abilities: [{gives: {power: 1}}]}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
position:
  nw: [{card: Ram, owner: a}]
  a: {hand: [Anvil, Monocle]}
moves:
  - a: {set: Anvil, target: nw}
  - b: pass
  - a: pass
  - a: {set: Monocle, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Ram, power: 3, wit: 3}], a: {equipment: [Anvil, Monocle]}}
  cites: [option.equip, effect.static, unit.figures]
