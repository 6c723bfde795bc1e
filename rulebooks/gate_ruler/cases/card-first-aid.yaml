title: First Aid takes a card out of the damage zone
rulebook: gate_ruler
position:
  a: {hand: [first_aid], damage: [ogre, lancer]}
moves:
  - a: {play: first_aid, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {damage: [lancer], graveyard: [ogre, first_aid]}}
