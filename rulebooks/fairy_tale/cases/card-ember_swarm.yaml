title: Dance of Embers does what its text says
rulebook: fairy_tale
position:
  a: {hand: [ember_swarm], factors: [cinder_hound, cinder_hound]}
moves:
  - a: {play: ember_swarm}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [ember, ember, {card: ember, power: 1, toughness: 1}]}
