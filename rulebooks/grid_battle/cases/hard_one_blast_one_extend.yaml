title: Damaged units fall with the source of their bonus, and one with Extends loses only one
rulebook: grid_battle
cards:
  - name: 守りの旗
    id: warding-banner
    type: building
    colour: white
    toughness: 1
    abilities:
      - {gives: {toughness: 1}, to: {in: board, other: true}}
  - name: 大嵐
    id: tempest
    type: spell
    colour: blue
    power: 4
    effect: [{do: damage, cards: {in: board, whose: opponent}}]
position:
  nw: [{card: warding-banner, owner: b}]
  centre:
    - {card: village-guard, owner: b}
    - {card: moss-warden, owner: b}
    - {card: moss-warden, owner: b}
  se: [{card: hungry-ogre, owner: b}]
  a: {hand: [tempest]}
moves:
  - a: {set: tempest}
  - b: pass
  - a: pass
  - b: {choose: [moss-warden]}
expect:
  refusal: null
  position:
    nw: []
    centre: [{card: village-guard, damage: 0, toughness: 3}, moss-warden]
    se: []
  waiting: [a]
