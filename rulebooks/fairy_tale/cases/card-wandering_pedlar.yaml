title: Wandering Pedlar does what its text says
rulebook: fairy_tale
position:
  a: {hand: [wandering_pedlar, thorn_knight], factors: [moss_stag]}
moves:
  - a: {play: wandering_pedlar}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {choose: [thorn_knight]}
expect:
  refusal: null
  position:
    a: {hand: 0, factors: [moss_stag, {card: thorn_knight, asleep: true}]}
