title: Ignition answers its player's own card, returns the Factor that paid for it, and leaves black Factors asleep
rulebook: fairy_tale
position:
  a:
    hand: [death_sentence]
    factors:
      - {card: pyre_ogre, asleep: true, handle: c1}
      - {card: clay_sentry, asleep: true, handle: c2}
      - {card: grave_crow, asleep: true}
      - {card: smother, asleep: true}
    exceeds: [ignaria_ignition]
  b: {field: [moss_stag]}
moves:
  - a: {play: death_sentence, target: moss_stag, pay: [c1, c2]}
  - a: {liberate: ignaria_ignition}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    factor_placed: false
    a:
      factors:
        - {card: pyre_ogre, asleep: false}
        - {card: grave_crow, asleep: true}
        - {card: smother, asleep: false}
      graveyard: [clay_sentry, death_sentence]
    b: {graveyard: [moss_stag]}
