title: A bonus given while the turn's effects are ending does not last into the next turn
rulebook: grid_battle
cards:
  - name: 殿の武者
    id: rearguard
    type: character
    colour: white
    toughness: 1
    abilities:
      - play: {}
        effect: [{do: modify, cards: self, gives: {toughness: 1}}, {do: damage, cards: self, amount: 1}]
      - {when: destroyed, effect: [{do: modify, cards: board, gives: {power: 3}}]}
position:
  nw: [{card: rearguard, owner: a}]
  se: [{card: village-guard, owner: a}]
  b: {max_hand: 0}
moves:
  - a: {play: nw}
  - b: pass
  - a: pass
  - a: pass
expect:
  refusal: null
  position: {turn: b, nw: [], se: [{card: village-guard, power: 2}]}
