title: The spear costs the opponent two life
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [槍]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 槍}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 8}}
  cites: [effect.damage, play.from_hand]
