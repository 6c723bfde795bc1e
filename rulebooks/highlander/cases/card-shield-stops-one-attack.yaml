title: The shield stops the attack it names and lets the other through
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [斧, 槍]}
  b: {life: 10, hand: [盾]}
moves:
  - a: {play: 斧}
  - b: pass
  - a: {play: 槍}
  - b: {play: 盾, target: 斧}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 8}, deck: [盾, 槍, 斧]}
  cites: [effect.negate, chain.to_deck]
