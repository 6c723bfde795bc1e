title: 秩序の守り手 九郎坊＆義彦 takes back a cost-1 waza after its own player's main step only
rulebook: holobeat
position:
  step: main
  a: {line1: [秩序の守り手 九郎坊＆義彦], graveyard: [無知の視, 電光攻火]}
  b: {line1: [秩序の守り手 九郎坊＆義彦], graveyard: [無知の視], deck: [独火魔, 独火魔]}
moves:
  - a: pass
  - a: {choose: [無知の視]}
expect:
  position:
    step: charge
    turn: b
    a: {hand: [無知の視], graveyard: [電光攻火]}
    b: {hand: [独火魔], graveyard: [無知の視]}
