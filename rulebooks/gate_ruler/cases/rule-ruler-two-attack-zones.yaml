title: A Knight has no far attack zones
rulebook: gate_ruler
position:
  a: {hand: [ogre]}
moves:
  - a: {play: ogre, zone: far_left}
expect:
  refusal: {rule: summon.zone}
