title: It's a Curse! costs nothing, and hurts the player who drew it
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout], energy: 1, deck: [curse, ogre, footman, militia]}
moves:
  - a: {play: dragon_scout}
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {energy: 1, damage: [ogre, footman]}, b: {damage: 0}}
