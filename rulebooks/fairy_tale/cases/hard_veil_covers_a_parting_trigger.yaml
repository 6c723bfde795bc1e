title: A veiled unit that falls together with an ally deals nothing by the trigger that this sets off
rulebook: fairy_tale
position:
  turn: b
  a: {field: [kagreo_tyrant, cinder_hound]}
  b:
    life: 20
    hand: [fairy_veil]
    deck: [clay_sentry]
    factors: [lantern_page, moss_stag]
    exceeds: [last_eruption]
moves:
  - b: {play: fairy_veil, target: kagreo_tyrant}
  - b: pass
  - a: pass
  - b: {liberate: last_eruption}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: 0}, b: {life: 20}}
  cites: [damage.prevented]
