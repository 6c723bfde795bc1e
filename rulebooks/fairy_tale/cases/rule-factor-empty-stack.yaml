title: No Factor is placed while the stack holds something
rulebook: fairy_tale
cards:
  - {name: 試験の薬, type: action, quick: true, effect: [{do: gain, amount: 3}]}
position:
  a: {hand: [森に迎えられた姫、スノウ, 試験の薬]}
moves:
  - a: {play: 試験の薬}
  - a: {factor: 森に迎えられた姫、スノウ}
expect:
  accepted: 1
  refusal: {rule: factor.timing}
