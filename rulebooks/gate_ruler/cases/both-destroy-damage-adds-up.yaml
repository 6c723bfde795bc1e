title: Damage that adds up to exactly its HP destroys a unit
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [{card: ogre, damage: 2}]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {graveyard: [ogre]}}
  cites: [damage.deal, destroy.condition]
