title: A new match deals both hands and makes the first turn's draw
rulebook: highlander
options: {first: a}
moves: []
expect:
  position:
    turn: a
    a: {life: 10, hand: 6}
    b: {life: 10, hand: 5}
    deck: 14
    removed: []
    chain: []
  waiting: [a]
  winner: null
  cites: [setup.deck, setup.hands, turn.draw]
