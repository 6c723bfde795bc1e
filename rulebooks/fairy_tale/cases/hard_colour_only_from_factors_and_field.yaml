title: A World, a card on the stack, the graveyard and an opposing link on one's own unit give no colour
rulebook: fairy_tale
position:
  priority: a
  stack: [{card: lantern_page, owner: a}]
  a:
    world: [fableune]
    hand: [fairy_veil, garden_hound]
    factors: [moss_stag, clay_sentry]
    field: [{card: tin_lancer, handle: c1}]
    graveyard: [bird_keeper]
  b: {field: [{card: long_slumber, host: c1}], factors: [lantern_page]}
moves:
  - a: {play: fairy_veil, target: tin_lancer}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
