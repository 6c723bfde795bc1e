title: A unit taken from outside play that can't enter ends in its owner's graveyard
rulebook: gate_ruler
cards:
  - {name: 誘拐, id: kidnap, type: event, target: {in: damage, whose: opponent}, effect: [{do:
    control, cards: target}]}
position:
  a: {hand: [kidnap]}
  b: {damage: [ogre], hand: [blockade]}
moves:
  - a: {play: kidnap, target: ogre}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
expect:
  position: {a: {left: [], graveyard: [kidnap]}, b: {damage: [], graveyard: [blockade, ogre]}}
  cites: [control.no_entry]
