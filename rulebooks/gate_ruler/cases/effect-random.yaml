title: One card of the opponent's graveyard goes under their deck at random
rulebook: gate_ruler
cards:
  - name: 墓荒らしの骰子
    type: unit
    atk: 1
    hp: 1
    abilities:
      - when: enter
        effect: [{do: move, cards: {in: graveyard, whose: opponent}, random: 1, to: deck_bottom}]
position:
  a: {drive: [墓荒らしの骰子]}
  b: {deck: [militia], graveyard: [militia, militia, militia]}
moves:
  - a: {play: 墓荒らしの骰子, zone: left}
  - a: pass
  - b: pass
expect:
  cites: [effect.random]
  position: {b: {deck: [militia, militia], graveyard: [militia, militia]}}
