# 4.9.3.6: the stack moves whole. 6.3.2.12: the effect is that of whichever is then in the line.
title: おんぼろ車 traded into the battle's line by 夫婦円舞のえんら・えんら damages itself
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらマダム]}
  b:
    line1: [かたきらうわ]
    line2: [おんぼろ車]
    hearts: [{card: 夫婦円舞のえんら・えんら, down: true}, かたきらうわ]
moves:
  - a: pass
  - b: pass
  - b: {overbeat: 夫婦円舞のえんら・えんら, onto: line1}
  - b: {choose: [おんぼろ車]}
expect:
  refusal: null
  position:
    line: 2
    b:
      line1: [{card: おんぼろ車, down: true}]
      line2: [{card: 夫婦円舞のえんら・えんら, down: false}, かたきらうわ]
