title: A spent summon bonus that ends and starts again within one effect gives a fresh right
rulebook: gate_ruler
cards:
  - {name: 旗手, id: bearer, type: unit, level: 0, atk: 1, hp: 1, stk: 1, abilities: [{gives: {summons: 1}, to: ruler}]}
  - name: 転生
    id: rebirth
    type: event
    level: 0
    effect: [{do: destroy, cards: units}, {do: summon, cards: {in: graveyard, type: unit}}]
position:
  a: {hand: [rebirth], left: [bearer], summons: 0}
moves:
  - a: {play: rebirth}
  - a: pass
  - b: pass
  - a: {place: right}
expect:
  refusal: null
  position: {a: {right: [bearer], summons: 1}}
expect_under:
  "2022":
    refusal: null
    position: {a: {right: [bearer], summons: 0}}
