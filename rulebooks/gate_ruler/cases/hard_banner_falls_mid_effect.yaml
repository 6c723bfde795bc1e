title: A wounded unit dies the moment its HP bonus is destroyed, before the same effect can return it
rulebook: gate_ruler
cards:
  - name: 撤退戦
    id: rout
    type: event
    level: 0
    effect: [{do: destroy, cards: field}, {do: move, cards: units, to: hand}]
position:
  a: {hand: [rout], field: [war_banner], left: [{card: militia, damage: 2}], right: [footman]}
moves:
  - a: {play: rout}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {hand: [footman], graveyard: 3}}
expect_under:
  "2022":
    refusal: null
    position: {a: {hand: [militia, footman], graveyard: 2}}
