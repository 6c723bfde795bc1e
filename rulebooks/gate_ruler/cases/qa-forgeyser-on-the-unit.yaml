title: 貫通 given to an equipped ruler goes to the unit card
rulebook: gate_ruler
position:
  a: {defence: [{card: power_suit, equipped: true}], hand: [forgeyser]}
moves:
  - a: {play: forgeyser}
  - a: pass
  - b: pass
expect:
  position:
    a: {defence: [{card: power_suit, keywords: [pierce]}], ruler: [{card: knight, keywords: false}]}
  cites: [equip.effects]
