title: An equipped ruler's own ability rests the whole pile, and its bonus and soul go to the unit card
rulebook: gate_ruler@2023-01-27
cards:
  - name: 鍛冶王
    id: smith
    type: ruler
    atk: 1
    stk: 1
    rules: {life: 10}
    abilities:
      - timing: normal
        cost: {rest: true}
        effect: [{do: modify, cards: self, gives: {atk: 2}}, {do: soul, cards: {in: deck, top: 1}}]
position:
  a: {ruler: [smith], defence: [{card: power_suit, equipped: true, handle: c1}]}
moves:
  - a: {activate: smith}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a:
      ruler: [{card: smith, atk: 1}]
      defence: [{card: power_suit, atk: 6, rested: true}]
      soul: [{card: militia, host: c1}]
