title: A slower defender saved by its Extend strikes back, without that Extend's 力
rulebook: grid_battle
options: {combat: by_speed}
cards:
  - {name: 疾風の武者, id: swift-warrior, type: character, colour: white, power: 3, speed: 5, toughness: 3}
position:
  west: [{card: swift-warrior, owner: a}]
  centre: [{card: kohagi-novice, owner: b}, {card: kohagi-novice, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    west: [{card: swift-warrior, damage: 2}]
    centre: [{card: kohagi-novice, damage: 0, power: 2}]
