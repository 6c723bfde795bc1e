title: A blocker put to sleep to pay a cost still trades damage with its attacker
rulebook: fairy_tale
cards:
  - name: 居眠りの番兵
    id: dozing_sentry
    type: unit
    power: 3
    toughness: 4
    abilities: [{activate: {sleep: self}, effect: [{do: gain, amount: 1}]}]
position:
  step: attack
  a: {field: [cinder_hound]}
  b: {field: [dozing_sentry]}
moves:
  - a: {attack: [cinder_hound]}
  - a: pass
  - b: pass
  - b: {block: [dozing_sentry>cinder_hound]}
  - a: pass
  - b: {activate: dozing_sentry}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {graveyard: [cinder_hound]}
    b: {life: 41, field: [{card: dozing_sentry, asleep: true, damage: 3}]}
