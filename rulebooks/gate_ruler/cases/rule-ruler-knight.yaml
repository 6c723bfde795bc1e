title: A Knight readies two energy and draws two
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [knight], energy: 0, summons: 0, left: [{card: ogre, rested: true}]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    step: action
    a: {hand: 2, deck: 8, energy: 2, summons: 2, left: [{card: ogre, rested: false}]}
  cites: [turn.start, effect.ruler]
