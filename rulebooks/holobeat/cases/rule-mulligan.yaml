title: A mulligan redraws all six before hearts and ena are placed
rulebook: holobeat
options: {first: a}
moves:
  - a: {side: left}
  - a: mulligan
expect:
  waiting: [b]
  position: {line_one: left, a: {hand: 6, deck: 44, hearts: 0, ena: 0}}
  cites: [setup.mulligan, setup.mulligan_order]
