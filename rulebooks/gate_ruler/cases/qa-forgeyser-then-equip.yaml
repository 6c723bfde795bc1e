title: 貫通 gained before equipping works with the unit's STK, but not in 2022
rulebook: gate_ruler
position:
  a: {hand: [forgeyser, power_suit]}
  b: {defence: [militia]}
moves:
  - a: {play: forgeyser}
  - a: pass
  - b: pass
  - a: {equip: power_suit}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: power_suit, target: b.defence}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {graveyard: [militia], damage: 2}}
  cites: [equip.ruler_abilities]
expect_under:
  "2022":
    position: {gate: 0, b: {graveyard: [militia], damage: 0}}
    cites: [equip.ruler_abilities]
