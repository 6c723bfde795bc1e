title: A ruler with no defence zone has no defender and no equipment
rulebook: gate_ruler
cards:
  - name: 四刃
    type: ruler
    rules: {life: 10, hand: 2, attack_zones: 4, defence_zones: 0}
position:
  a: {ruler: [四刃], hand: [power_suit]}
moves:
  - a: {equip: power_suit}
expect:
  refusal: {rule: zone.missing}
  offered: [a: {play: power_suit, zone: far_right}]
  not_offered: [a: {play: power_suit, zone: defence}]
