title: A link goes to the graveyard when its unit returns to the hand
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の送還, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: move, cards: target, to: hand}]}
  - {name: 試験の剣, type: link, target: {in: field, type: unit}, abilities: [{gives: {power: 2}, to: host}]}
position:
  a: {hand: [試験の送還], field: [{card: 試験の兵, handle: c1}, {card: 試験の剣, host: c1}]}
moves:
  - a: {play: 試験の送還, target: 試験の兵}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: 0, hand: [試験の兵], graveyard: [試験の剣, 試験の送還]}}
  cites: [link.host]
