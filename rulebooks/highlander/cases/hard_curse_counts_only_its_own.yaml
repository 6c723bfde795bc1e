title: 呪 counts cards drawn in answer to it, but none that 店 or anything earlier removed
rulebook: highlander
position:
  deck: [剣, 槍, 弓, 斧]
  removed: [銃, 幸]
  a: {hand: [呪, 店, 実]}
  b: {hand: [宝, 肉]}
moves:
  - a: {play: 呪}
  - b: {play: 宝}
  - a: {play: 店}
  - b: pass
  - a: pass
  - a: {choose: [剣]}
expect:
  refusal: null
  position:
    a: {life: 10, hand: []}
    b: {life: 6, hand: []}
    removed: [銃, 幸, 剣, 実, 肉, 槍, 弓]
    deck: [斧, 店, 宝, 呪]
