title: Whoever plays keeps priority
rulebook: fairy_tale
cards:
  - {name: 試験の薬, type: action, quick: true, effect: [{do: gain, amount: 3}]}
position:
  a: {hand: [試験の薬]}
moves:
  - a: {play: 試験の薬}
  - b: pass
expect:
  accepted: 1
  refusal: {rule: priority.order}
  waiting: [a]
