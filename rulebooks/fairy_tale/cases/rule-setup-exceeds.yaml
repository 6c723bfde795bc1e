title: The World and the three Exceeds start outside the deck and the field
rulebook: fairy_tale
options: {first: a}
decks: {a: fableune, b: ignaria}
expect:
  position: {a: {world: 1, exceeds: 3, liberated: 0, field: 0}, b: {world: 1, exceeds: 3, liberated: 0, field: 0}}
  cites: [setup.exceeds_hidden]
