title: An attacker with less than no power takes no life and gives none, and its hit doesn't trigger
rulebook: fairy_tale
cards:
  - name: 非力の呪い
    id: feeble_curse
    type: link
    target: {in: field, whose: opponent, type: unit}
    abilities: [{gives: {power: -9}, to: host}]
position:
  step: attack
  a: {field: [{card: beanstalk_giant, handle: c1}], deck: [clay_sentry]}
  b: {field: [{card: feeble_curse, host: c1}]}
moves:
  - a: {attack: [beanstalk_giant]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {hand: 0}, b: {life: 40}}
