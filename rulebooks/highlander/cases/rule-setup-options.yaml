title: Options set the starting life and who goes first
rulebook: highlander
options: {life: 20, first: b}
moves: []
expect:
  position: {turn: b, a: {life: 20, hand: 5}, b: {life: 20, hand: 6}, deck: 14}
  waiting: [b]
  cites: [setup.life, setup.first_player]
