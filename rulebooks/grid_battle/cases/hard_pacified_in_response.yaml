title: A unit forbidden to attack in response deals no damage, and stays exhausted
rulebook: grid_battle
cards:
  - name: 子守唄
    id: lullaby
    type: spell
    colour: green
    speed: 3
    target: {in: board, whose: opponent}
    effect: [{do: modify, cards: target, gives: {no_attack: true}}]
position:
  nw: [{card: village-guard, owner: a}]
  north: [{card: imp, owner: b}]
  b: {hand: [lullaby]}
moves:
  - a: {attack: nw, target: north}
  - b: {set: lullaby, target: nw}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {nw: [{card: village-guard, exhausted: true}], north: [{card: imp, damage: 0}]}
  cites: [card.restriction]
