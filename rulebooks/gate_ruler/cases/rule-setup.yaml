title: A Knight and an Apprentice start with what their rulers give
rulebook: gate_ruler
options: {first: a}
decks: {a: knight, b: apprentice}
expect:
  position:
    turn: a
    turn_number: 1
    a: {hand: 4, deck: 46, energy: 3}
    b: {hand: 0, deck: 50}
  waiting: [a]
  cites: [setup.deal]
