title: Where waza and boosts add no power, a bonus for being boosted and a waza's extra damage still work
rulebook: holobeat
position:
  step: battle
  a:
    line1: [鼠合 キュウジロウ]
    line2: [かたきらうわ]
    hand: [レオまる, 雷風怒濤]
    ena: [かたきらうわ, かたきらうわ, かたきらうわ, かたきらうわ]
  b: {line1: [小さな森], hearts: [独火魔, 独火魔]}
cards:
  - name: 小さな森
    kind: holobito
    colours: [green]
    cost: 6
    power: 8000
    trigger: over
    abilities: [{gives: {no_added_power: true}, to: facing}]
moves:
  - a: {boost: レオまる}
  - b: pass
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    a: {line1: [{card: 鼠合 キュウジロウ, power: 9000}]}
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
