title: A card deals 2 damage for each card in the opponent's hand
rulebook: highlander
cards:
  - {name: 秤, effect: [{do: damage, amount: 2, for_each: {in: hand, whose: opponent}}]}
position:
  a: {hand: [秤]}
  b: {hand: [店, 鞄, 蘇]}
moves:
  - a: {play: 秤}
  - b: pass
  - a: pass
expect:
  position: {b: {life: 4}}
