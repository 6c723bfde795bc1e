title: The match may name b to go first
rulebook: fairy_tale
options: {first: b}
decks: {a: fableune, b: ignaria}
expect:
  position: {turn: b, a: {hand: 5}, b: {hand: 6}}
  waiting: [b]
  cites: [setup.first_player]
