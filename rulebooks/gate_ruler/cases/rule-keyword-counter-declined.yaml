title: A CNT card goes to the graveyard even unused
rulebook: gate_ruler
position:
  a: {left: [footman]}
  b: {unchecked: 2, deck: [fire_bolt, ogre, militia]}
moves:
  - b: decline
expect:
  position: {a: {left: [footman]}, b: {damage: [ogre], graveyard: [fire_bolt]}}
  cites: [keyword.counter]
