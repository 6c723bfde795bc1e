title: The Hero's Armour is equipped at three damage
rulebook: gate_ruler
position:
  a: {hand: [hero_armour], damage: [ogre, ogre, ogre]}
moves:
  - a: {equip: hero_armour}
  - a: pass
  - b: pass
expect:
  position: {a: {defence: [{card: hero_armour, equipped: true}], energy: 3}}
