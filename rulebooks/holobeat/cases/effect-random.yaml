title: The opponent discards one card at random
rulebook: holobeat
cards:
  - name: おみくじ
    kind: holobito
    colours: [red]
    cost: 1
    power: 2000
    trigger: entry
    abilities:
      - when: enter
        effect: [{do: move, cards: {in: hand, whose: opponent}, random: 1, to: graveyard}]
position:
  a: {hand: [おみくじ], ena: [かたきらうわ]}
  b: {hand: [独火魔, 独火魔, 独火魔]}
moves:
  - a: {summon: おみくじ}
expect:
  cites: [effect.random]
  position: {b: {hand: [独火魔, 独火魔], graveyard: [独火魔]}}
