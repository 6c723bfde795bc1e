# 7.2: each overbeat costs 4 - 3, and the base's green counts. Only the second base draws.
title: ビュンドローン overbeats its namesake for one red ena, and is overbeaten in turn
rulebook: holobeat
position:
  a:
    line1: [ビュンドローン]
    hand: [ビュンドローン, ヒトダマモルン]
    ena: [かたきらうわ, かたきらうわ]
    deck: [つくものジャンボ, つくものジャンボ]
moves:
  - a: {overbeat: ビュンドローン, onto: line1}
  - a: {overbeat: ヒトダマモルン, onto: line1}
expect:
  refusal: null
  position:
    a:
      line1: [ヒトダマモルン, ビュンドローン, ビュンドローン]
      hand: [つくものジャンボ]
      ena: [{card: かたきらうわ, used: true}, {card: かたきらうわ, used: true}]
