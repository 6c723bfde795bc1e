title: A ruler's printed 貫通 works under equipment, but not in 2022
rulebook: gate_ruler
cards:
  - {name: 試験官, id: examiner, type: ruler, atk: 3, stk: 3, keywords: [pierce], rules: {life: 11,
    hand: 2, summons: 2}}
position:
  step: declare
  a: {ruler: [examiner], defence: [{card: power_suit, equipped: true}]}
  b: {defence: [militia]}
moves:
  - a: {attack: power_suit, target: b.defence}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {defence: [], damage: 2}}
  cites: [equip.ruler_abilities, keyword.pierce]
expect_under:
  "2022":
    position: {gate: 0, b: {defence: [], damage: 0}}
