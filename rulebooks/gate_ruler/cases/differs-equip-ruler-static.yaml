title: A ruler's static ability works under equipment, but not in 2022
rulebook: gate_ruler
cards:
  - {name: 試験官, id: examiner, type: ruler, atk: 3, stk: 3, abilities: [{gives: {atk: 1}, to:
    units}], rules: {life: 11, hand: 2, summons: 2}}
position:
  a: {ruler: [examiner], hand: [power_suit], left: [militia]}
moves:
  - a: {equip: power_suit}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: militia, atk: 3}]}}
expect_under:
  "2022":
    position: {a: {left: [{card: militia, atk: 2}]}}
