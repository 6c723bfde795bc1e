title: Life is gained for each of one's units, and none is lost for an empty graveyard
rulebook: fairy_tale
cards:
  - {name: 案山子, type: unit, power: 1, toughness: 1}
  - name: 収穫の数
    type: action
    effect:
      - {do: gain, amount: 3, for_each: {in: field, type: unit}}
      - {do: lose, amount: 5, for_each: graveyard}
      - {do: damage_player, amount: 1, if_done: false}
position:
  a: {hand: [収穫の数], field: [案山子, 案山子]}
  b: {field: [案山子]}
moves:
  - a: {play: 収穫の数}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 46}, b: {life: 39}}
