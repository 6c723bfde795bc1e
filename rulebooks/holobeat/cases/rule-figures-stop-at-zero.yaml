title: Power and cost that are lowered past 0 count as 0
rulebook: holobeat
cards:
  - name: 衰えの影
    kind: holobito
    colours: [red]
    cost: 2
    power: 1000
    trigger: entry
    abilities: [{gives: {power: -5000, cost: -5}}]
position:
  a: {line1: [衰えの影], line2: [衰えの影], hand: [雷獣 レオ], ena: [レオまる, レオまる, レオまる]}
moves:
  - a: {overbeat: 雷獣 レオ, onto: line1, pay: [レオまる, レオまる]}
expect:
  position: {a: {line1: [雷獣 レオ, 衰えの影], line2: [{card: 衰えの影, power: 0}]}}
  cites: [holobito.power]
