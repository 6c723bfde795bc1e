title: Of several waza that one effect uses, each must meet its requirement when its turn comes
rulebook: holobeat
cards:
  - {name: 早撃ち天狗, kind: holobito, colours: [blue], cost: 3, power: 3000, trigger: entry, abilities: [{when: battle_start, effect: [{do: use, cards: graveyard}]}]}
  - {name: 初太刀, kind: waza, colours: [blue], cost: 1, power: 4000, trigger: draw, requires: {in: user, waza: 0}}
position:
  step: battle
  a: {line1: [早撃ち天狗], graveyard: [初太刀, 初太刀]}
expect:
  position: {a: {line1: [{card: 早撃ち天狗, power: 7000}], waza1: [初太刀], graveyard: [初太刀]}}
