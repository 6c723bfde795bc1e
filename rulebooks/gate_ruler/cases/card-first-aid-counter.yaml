title: First Aid as a CNT heals the point checked just before
rulebook: gate_ruler
position:
  b: {unchecked: 2, deck: [ogre, first_aid, militia]}
moves:
  - b: {use: ogre}
expect:
  position: {b: {damage: 0, graveyard: [ogre, first_aid]}}
