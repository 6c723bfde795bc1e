title: Units that one effect puts in together see each other enter, whichever is named first
rulebook: fairy_tale
cards:
  - name: 出迎えの侍女
    id: greeter
    type: unit
    toughness: 1
    abilities: [{when: ally_enters, effect: [{do: gain, amount: 1}]}]
position:
  a: {graveyard: [clay_sentry, greeter], exceeds: [ashen_host]}
moves:
  - a: {liberate: ashen_host}
  - a: {choose: [clay_sentry, greeter]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 41}}
