title: 鏡 returns all the damage that a card would deal, but not the life that it would merely take
rulebook: highlander
cards:
  - name: 連弩
    tags: [damage]
    effect:
      - {do: damage, amount: 1}
      - {do: reduce, who: opponent, amount: 4}
      - {do: damage, amount: 2}
      - {do: damage, amount: 5, if: {in: removed}}
position:
  a: {hand: [連弩]}
  b: {hand: [鏡]}
moves:
  - a: {play: 連弩}
  - b: {play: 鏡, target: 連弩}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 7}, b: {life: 10}}
