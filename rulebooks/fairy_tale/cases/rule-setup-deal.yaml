title: Each side starts with 40 life and five cards, and with no mulligan the first player draws one
rulebook: fairy_tale
options: {first: a}
decks: {a: fableune, b: ignaria}
expect:
  position: {turn: a, step: build, a: {life: 40, hand: 6, deck: 54, liberations: 1}, b: {life: 40, hand: 5, deck: 55, liberations: 1}}
  waiting: [a]
  cites: [setup.deal, turn.draw]
