title: Cards may be given by ASCII id and come back in Japanese
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [gun]}
  b: {life: 10, hand: [mirror]}
  deck: [sword, spear]
moves:
  - a: {play: gun}
  - b: {play: mirror, target: gun}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 5}, b: {life: 10}, deck: [剣, 槍, 鏡, 銃]}
  cites: [effect.negate]
