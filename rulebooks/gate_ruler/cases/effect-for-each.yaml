title: A unit gets +2 ATK for each card in its player's graveyard
rulebook: gate_ruler
cards:
  - name: 弔いの剣士
    type: unit
    atk: 1
    hp: 1
    abilities:
      - when: enter
        effect: [{do: modify, cards: self, gives: {atk: 2}, for_each: graveyard}]
position:
  a: {drive: [弔いの剣士], graveyard: [militia, militia, militia]}
moves:
  - a: {play: 弔いの剣士, zone: left}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: 弔いの剣士, atk: 7}]}}
