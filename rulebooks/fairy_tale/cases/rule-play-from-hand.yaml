title: A card in the graveyard can't be played
rulebook: fairy_tale
cards:
  - {name: 試験の薬, type: action, quick: true, effect: [{do: gain, amount: 3}]}
  - {name: 試験の祈り, type: action, effect: [{do: gain, amount: 3}]}
position:
  a: {graveyard: [試験の薬], hand: [試験の祈り]}
moves:
  - a: {play: 試験の薬}
expect:
  accepted: 0
  refusal: {rule: play.from_hand}
