title: Striker Bob puts a card on the deck unseen, where in 2022 it was shown
rulebook: gate_ruler
position:
  a: {left: [striker_bob], hand: [ogre, footman], deck: [militia]}
moves:
  - a: {activate: striker_bob}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  position: {a: {deck: [ogre, militia], left: [{card: striker_bob, atk: 5}]}}
expect_under:
  "2022":
    position: {a: {deck: [ogre, militia], left: [{card: striker_bob, atk: 5}]}}
    cites: [zone.reveal]
