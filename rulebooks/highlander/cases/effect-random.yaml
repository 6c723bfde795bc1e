title: Two of the opponent's three cards are removed at random, and nobody is asked
rulebook: highlander
cards:
  - name: 籤
    effect:
      - {do: move, cards: {in: hand, whose: opponent}, random: 2, to: removed}
      - {do: reduce, who: opponent, amount: cards_moved}
position:
  a: {hand: [籤]}
  b: {hand: [店, 鞄, 蘇]}
moves:
  - a: {play: 籤}
  - b: pass
  - a: pass
expect:
  cites: [effect.random]
  position: {chain: [], b: {life: 8}}
