title: A holobito has +1000 for each of its player's ena, and draws for each opposing holobito
rulebook: holobeat
cards:
  - name: 数え唄
    kind: holobito
    colours: [red]
    cost: 1
    power: 2000
    trigger: entry
    abilities:
      - {gives: {power: 1000}, for_each: ena}
      - {when: enter, effect: [{do: draw, for_each: {in: lines, whose: opponent}}]}
position:
  a:
    hand: [数え唄]
    ena: [かたきらうわ, かたきらうわ, かたきらうわ]
    deck: [独火魔, 独火魔, 独火魔]
  b: {line1: [かたきらうわ], line2: [かたきらうわ]}
moves:
  - a: {summon: 数え唄}
expect:
  position: {a: {line1: [{card: 数え唄, power: 5000}], hand: [独火魔, 独火魔]}}
