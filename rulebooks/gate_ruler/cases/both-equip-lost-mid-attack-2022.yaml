title: A ruler that loses its equipment attacks on, with its own STK
rulebook: gate_ruler@2022
position:
  step: declare
  a: {defence: [{card: power_suit, equipped: true}]}
  b: {hand: [shatter]}
moves:
  - a: {attack: power_suit, target: b.ruler}
  - a: pass
  - b: {play: shatter, target: power_suit}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {graveyard: [power_suit]}, b: {damage: 3}}
  cites: [equip.attacking]
