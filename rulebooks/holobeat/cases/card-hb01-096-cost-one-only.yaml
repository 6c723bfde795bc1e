title: 秩序の守り手 九郎坊＆義彦 cannot take back a waza of cost 2
rulebook: holobeat
position:
  step: main
  a: {line1: [秩序の守り手 九郎坊＆義彦], graveyard: [無知の視, 電光攻火]}
  b: {deck: [独火魔, 独火魔]}
moves:
  - a: pass
  - a: {choose: [電光攻火]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
