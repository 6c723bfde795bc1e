title: The Second Chapter Opens does what its text says
rulebook: fairy_tale
position:
  a: {exceeds: [second_chapter], graveyard: [snow, snow, snow, snow, snow, snow]}
moves:
  - a: {liberate: second_chapter}
  - a: {choose: [snow, snow]}
expect:
  refusal: null
  position:
    a: {liberations: 1, liberated: [second_chapter], hand: [snow, snow], graveyard: 4}
