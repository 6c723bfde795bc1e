title: 鏡 reads an attack's conditions from the attacker's side, and returns only one of two alternatives
rulebook: highlander
cards:
  - name: 投石
    tags: [damage]
    effect:
      - {do: move, cards: hand, choose: 1, to: removed, if: hand}
      - {do: damage, amount: 6, if_done: true}
      - {do: damage, amount: 2, if_done: false}
position:
  a: {hand: [投石]}
  b: {hand: [鏡, 実]}
moves:
  - a: {play: 投石}
  - b: {play: 鏡, target: 投石}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 8}, b: {life: 10, hand: [実]}}
