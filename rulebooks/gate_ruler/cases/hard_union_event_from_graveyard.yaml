title: A card's leave to be played from the graveyard doesn't beat its ruler's ban
rulebook: gate_ruler
position:
  a: {ruler: [union], graveyard: [embers, skeleton], hand: [curse]}
  b: {left: [ogre]}
moves:
  - a: {play: embers, target: ogre}
expect:
  accepted: 0
  refusal: {rule: play.forbidden}
  position: {gate: 0, a: {hand: [curse], graveyard: 2, damage: 0}}
