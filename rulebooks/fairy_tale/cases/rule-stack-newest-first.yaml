title: Two passes resolve only the newest item, and the turn player acts next
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
  - {name: 試験の薬, type: action, quick: true, effect: [{do: gain, amount: 3}]}
position:
  a: {hand: [試験の雷]}
  b: {hand: [試験の薬]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: {play: 試験の薬}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {stack: [試験の雷], b: {life: 43, graveyard: [試験の薬]}}
  waiting: [a]
  cites: [priority.order, stack.resolve, effect.resolve]
