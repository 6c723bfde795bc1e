title: Paying one's last life for an ability offers Rebirth before the ability resolves
rulebook: fairy_tale
position:
  a:
    life: 3
    field: [rekindling_altar]
    factors: [grave_crow, grave_crow]
    deck: [clay_sentry, tin_lancer]
    exceeds: [story_never_ends]
moves:
  - a: {activate: rekindling_altar}
  - a: {liberate: story_never_ends}
  - a: {draw: 1}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: null
  position: {a: {life: 15, liberations: 1, hand: [clay_sentry, tin_lancer]}}
