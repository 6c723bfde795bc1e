title: The first player's first draw is one card
rulebook: fairy_tale
position:
  step: draw
  turn_number: 1
  a: {deck: [妖精の帳, 妖精の帳, 妖精の帳]}
expect:
  position: {step: build, a: {hand: 1, deck: 2}}
  cites: [turn.draw]
