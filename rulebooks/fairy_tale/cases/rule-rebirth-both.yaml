title: Both may come back with 再誕
rulebook: fairy_tale
cards:
  - {name: 試験の共倒れ, type: action, effect: [{do: lose, amount: 5}, {do: lose, who: opponent, amount: 5}]}
position:
  a: {life: 5, hand: [試験の共倒れ], exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
  b: {life: 5, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - a: {play: 試験の共倒れ}
  - a: pass
  - b: pass
  - a: {liberate: 物語は終わらない}
  - a: {draw: 0}
  - b: {liberate: 物語は終わらない}
  - b: {draw: 1}
expect:
  refusal: null
  position: {a: {life: 15}, b: {life: 15}}
  winner: null
