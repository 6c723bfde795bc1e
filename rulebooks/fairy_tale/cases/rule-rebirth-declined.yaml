title: 再誕 is optional
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 3, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
  - b: pass
expect:
  refusal: null
  winner: a
  cites: [lose.life]
