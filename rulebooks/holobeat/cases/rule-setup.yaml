title: Set-up gives six cards, five hearts and one ena, and the leader does not draw
rulebook: holobeat
options: {first: a}
moves:
  - a: {side: right}
  - a: pass
  - b: pass
expect:
  waiting: [a]
  position: {round: 1, lead: a, step: charge, line_one: right, a: {hand: 6, hearts: 5, ena: 1, deck: 38}, b: {hand: 6, hearts: 5, ena: 1, deck: 38}}
  cites: [setup.shuffle, setup.first_player, setup.line_one, setup.hands, setup.hearts, setup.ena]
