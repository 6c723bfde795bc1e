title: A unit that dies as its bonus ends no longer holds off the opponent's win
rulebook: grid_battle
cards:
  - name: 捨て身の守り
    id: last-stand
    type: spell
    colour: green
    target: board
    effect: [{do: modify, cards: target, gives: {toughness: 2}}, {do: damage, cards: target, amount: 2}]
position:
  nw: [{card: village-guard, owner: a}]
  west: [{card: village-guard, owner: a}]
  sw: [{card: village-guard, owner: a}]
  ne: [{card: imp, owner: b}]
  east: [{card: imp, owner: b}]
  se: [{card: imp, owner: b}]
  a: {hand: [last-stand]}
  b: {hand: [foxfire], max_hand: 1}
moves:
  - a: {set: last-stand, target: west}
  - b: pass
  - a: pass
  - a: pass
expect:
  refusal: null
  position: {west: []}
  winner: b
