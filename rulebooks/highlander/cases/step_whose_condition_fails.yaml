title: A step that is reached, but whose condition fails, counts as not done
rulebook: highlander
cards:
  - name: 空振り
    effect:
      - {do: gain, amount: 1}
      - {do: gain, amount: 2, if_done: true, if: hand}
      - {do: gain, amount: 4, if_done: true}
      - {do: gain, amount: 8, if_done: false}
position:
  a: {life: 10, hand: [空振り]}
moves:
  - a: {play: 空振り}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 19}}
