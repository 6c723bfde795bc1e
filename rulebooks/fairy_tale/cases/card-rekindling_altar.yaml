title: Altar of Rekindling does what its text says
rulebook: fairy_tale
position:
  a:
    liberations: 0
    field: [rekindling_altar]
    factors: [cinder_hound, cinder_hound]
    deck: [grave_crow]
moves:
  - a: {activate: rekindling_altar}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a:
      liberations: 1
      life: 37
      hand: [grave_crow]
      graveyard: [rekindling_altar]
      factors: [{card: cinder_hound, asleep: true}, {card: cinder_hound, asleep: true}]
