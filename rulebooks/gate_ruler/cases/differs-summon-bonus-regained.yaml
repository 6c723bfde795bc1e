title: A static bonus spent, lost and regained gives one more summon, but not in 2022
rulebook: gate_ruler
cards:
  - {name: 試験官, id: examiner, type: ruler, atk: 3, stk: 3, rules: {life: 11, hand: 2, summons: 1}}
position:
  a: {ruler: [examiner], field: [barracks], hand: [militia, footman, ogre, recall]}
moves:
  - a: {play: militia}
  - a: pass
  - b: pass
  - a: {play: footman}
  - a: pass
  - b: pass
  - a: {play: recall, target: barracks}
  - a: pass
  - b: pass
  - a: {play: barracks}
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {defence: [ogre], summons: 0}}
  cites: [summon.bonus, summon.rights]
expect_under:
  "2022":
    accepted: 12
    refusal: {rule: summon.rights}
    cites: [summon.bonus]
