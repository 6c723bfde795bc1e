title: A card that was negated and changed works as printed for whoever draws it next
rulebook: highlander
position:
  a: {hand: [銃]}
  b: {hand: [宝, 罠, 魔, 盗]}
moves:
  - a: pass
  - b: {play: 盗}
  - a: pass
  - b: {play: 宝}
  - a: {play: 銃}
  - b: {play: 罠, target: 銃}
  - a: pass
  - b: {play: 魔, target: 銃}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: 銃}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: a, a: {life: 5}, b: {life: 9, hand: [魔, 罠]}, deck: [宝, 盗, 銃]}
