title: A trapped gun hurts only the player who fired it
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 銃}
  - b: {play: 罠, target: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}, deck: [罠, 銃]}
  cites: [effect.change]
