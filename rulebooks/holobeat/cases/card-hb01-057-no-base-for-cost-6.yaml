title: 滅獣 不死火 is not cheaper than a card of cost 6 once in a line
rulebook: holobeat
position:
  a: {line1: [滅獣 不死火], hand: [喰合 タヴェール], ena: [つくものジャンボ]}
moves:
  - a: {overbeat: 喰合 タヴェール, onto: 滅獣 不死火}
expect:
  accepted: 0
  refusal: {rule: overbeat.cheaper_base}
