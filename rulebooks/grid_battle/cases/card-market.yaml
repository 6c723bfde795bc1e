title: Crossroads Market pays a white cost, and stays put
rulebook: grid_battle
position:
  nw: [{card: market, owner: a}]
  a: {hand: [village-guard]}
moves:
  - a: {set: village-guard, square: se, pay: [market]}
  - b: pass
  - a: pass
  - a: {move: market, square: north}
expect:
  position:
    se: [village-guard]
    nw: [{card: market, made: true}]
    a: {discards: []}
  refusal: {rule: card.restriction}
