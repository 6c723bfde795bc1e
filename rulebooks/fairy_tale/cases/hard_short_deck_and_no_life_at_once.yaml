title: An effect that overdraws the deck and takes the last life loses with no offer of Rebirth
rulebook: fairy_tale
position:
  a:
    life: 2
    hand: [blood_bargain]
    factors: [grave_crow]
    deck: [clay_sentry]
    exceeds: [story_never_ends]
moves:
  - a: {play: blood_bargain}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: b
