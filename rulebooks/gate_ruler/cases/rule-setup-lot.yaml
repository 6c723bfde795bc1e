title: With no first player named, a lot is drawn
rulebook: gate_ruler
decks: {a: wizard, b: union}
expect:
  position:
    turn_number: 1
    a: {hand: 2, deck: 48, energy: 3}
    b: {hand: 2, deck: 48}
  cites: [setup.first_player]
