title: The Hero's Armour can't be equipped at two damage
rulebook: gate_ruler
position:
  a: {hand: [hero_armour], damage: [ogre, ogre]}
moves:
  - a: {equip: hero_armour}
expect:
  accepted: 0
  refusal: {rule: keyword.equip}
