title: 再誕 can't draw a fourth card
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 3, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳, 森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
  - b: {liberate: 物語は終わらない}
  - b: {draw: 4}
expect:
  accepted: 4
  refusal: {rule: effect.choose}
