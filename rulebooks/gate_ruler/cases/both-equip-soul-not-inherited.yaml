title: The equipment's soul doesn't pass to the ruler
rulebook: gate_ruler
position:
  a: {defence: [{card: power_suit, equipped: true}], hand: [soul_gift]}
  b: {hand: [shatter]}
moves:
  - a: {play: soul_gift}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: shatter, target: power_suit}
  - b: pass
  - a: pass
expect:
  position: {a: {soul: [], graveyard: [soul_gift, power_suit, militia]}}
  cites: [equip.ends]
