title: A countered Snow never enters, and stays paid for
rulebook: fairy_tale
cards:
  - {name: 試験の打消, type: action, quick: true, target: {in: sources, whose: both}, effect: [{do: move, cards: target, to: graveyard}]}
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ]}
  b: {hand: [試験の打消]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: {play: 試験の打消, target: 森に迎えられた姫、スノウ@stack}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: 0, graveyard: [森に迎えられた姫、スノウ], factors: [{card: 森に迎えられた姫、スノウ, asleep: true}, {card: 森に迎えられた姫、スノウ, asleep: true}]}}
