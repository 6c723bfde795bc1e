title: One two-colour Factor can't stand for both colours
rulebook: fairy_tale
cards:
  - {name: 試験の双色, type: unit, world: ignaria, colours: [red, green], power: 1, toughness: 1}
position:
  a: {hand: [試験の双色], factors: [試験の双色, 妖精の帳]}
moves:
  - a: {play: 試験の双色}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
