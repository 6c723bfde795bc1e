title: A player whose holobito is returned to hand in mid-battle can no longer boost there
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [えんらマダム], hand: [レオまる], ena: [かたきらうわ, かたきらうわ], hearts: [独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: {boost: レオまる}
  - a: {waza: 無知の視}
  - b: {boost: えんらマダム}
expect:
  accepted: 3
  refusal: {rule: battle.only_pass}
  position: {b: {line1: 0, hand: [えんらマダム], waza1: [レオまる]}}
