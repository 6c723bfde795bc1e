title: Another Snow played in the same turn brings no dwarves
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の火花, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}
position:
  a: {hand: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 試験の火花, 試験の火花], factors: [妖精の帳, 妖精の帳, 森に迎えられた姫、スノウ, 試験の兵]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: 試験の火花, target: 森に迎えられた姫、スノウ}
  - a: {play: 試験の火花, target: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [森に迎えられた姫、スノウ, 小人, 小人], graveyard: [森に迎えられた姫、スノウ, 試験の火花, 試験の火花]}}
