title: In revision 1, a holobito that overbeats the winner before the damage deals it, with its own double damage
rulebook: holobeat
revision: 1
position:
  step: battle
  a:
    line1: [鬼合 ユウ鬼]
    line2: [かたきらうわ]
    hand: [雷風怒濤]
    ena: [かたきらうわ, かたきらうわ, かたきらうわ]
    hearts: [雷獣おかん]
  b: {line1: [首領デカケゲン], hearts: [独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
  - a: {trigger: 雷獣おかん}
  - a: {overbeat: 雷獣おかん, onto: line1}
expect:
  refusal: null
  position: {line: 2, b: {line1: [{card: 首領デカケゲン, down: true}], hearts: [{card: 独火魔, down: true}]}}
