title: A ban on a player holds for the turn, though the equipment they wore when it resolved has gone
rulebook: gate_ruler
position:
  a: {hand: [silence, shatter], left: [ogre]}
  b: {hand: [fire_bolt], defence: [{card: power_suit, equipped: true}]}
moves:
  - a: {play: silence}
  - a: pass
  - b: pass
  - a: {play: shatter, target: power_suit}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: fire_bolt, target: ogre}
expect:
  accepted: 7
  refusal: {rule: play.forbidden}
  position: {b: {hand: [fire_bolt], graveyard: [power_suit]}}
