title: カオナシライダー can be summoned from the hand but cannot overbeat from there
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [カオナシライダー, カオナシライダー], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: カオナシライダー}
  - a: {overbeat: カオナシライダー, onto: 雷獣 レオ}
expect:
  accepted: 1
  refusal: {rule: card.restriction}
  position:
    a: {line2: [カオナシライダー]}
