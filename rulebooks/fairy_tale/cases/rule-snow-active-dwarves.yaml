title: A sleeping dwarf or another unit can't pay Snow's cost
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  a: {field: [森に迎えられた姫、スノウ, 小人, {card: 小人, asleep: true}, 試験の兵]}
moves:
  - a: {activate: 森に迎えられた姫、スノウ, mode: 3}
expect:
  accepted: 0
  refusal: {rule: ability.activate}
