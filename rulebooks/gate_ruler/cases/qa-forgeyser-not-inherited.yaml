title: The ruler doesn't keep the 貫通 of its lost equipment
rulebook: gate_ruler
position:
  step: attack_start
  priority: a
  a: {defence: [{card: power_suit, equipped: true}], hand: [forgeyser, recall]}
  b: {defence: [militia]}
moves:
  - a: {play: forgeyser}
  - a: pass
  - b: pass
  - a: {play: recall, target: power_suit}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: knight, target: b.defence}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {graveyard: [militia], damage: 0}}
  cites: [equip.ends]
