title: A stolen unit's destruction ability is the thief's, though the card and its soul go to their owners
rulebook: gate_ruler
position:
  a:
    left: [{card: bomber, owner: b, handle: c1}]
    soul: [{card: ogre, owner: b, host: c1}, {card: footman, host: c1}]
  b: {hand: [shatter]}
moves:
  - a: pass
  - b: {play: shatter, target: bomber}
  - b: pass
  - a: pass
  # In 2022 these resolve the damage process; later they only end the main phase.
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {damage: 0, graveyard: [footman]}, b: {damage: 1, graveyard: 3}}
