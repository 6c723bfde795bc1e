title: An effect can put a multicolour Factor in active, beyond the one for the turn
rulebook: fairy_tale
cards:
  - {name: 試験の混色, type: unit, colours: [white, blue], power: 1, toughness: 1}
  - {name: 試験の耕作, type: action, target: {in: graveyard}, effect: [{do: move, cards: target, to: active_factor}]}
position:
  factor_placed: true
  a: {hand: [試験の耕作], graveyard: [試験の混色]}
moves:
  - a: {play: 試験の耕作, target: 試験の混色}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {factors: [{card: 試験の混色, asleep: false}]}}
