title: "怪機 センプウジン draws for a win in line 2, but not in line 1"
rulebook: holobeat
position:
  step: battle
  a: {line1: [怪機 センプウジン], line3: [雷獣 レオ], hearts: [独火魔], deck: [独火魔, 独火魔, 独火魔]}
  b: {line2: [怪機 センプウジン], hearts: [独火魔], deck: [独火魔, 独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position:
    line: 3
    a: {hand: 0}
    b: {hand: 1, deck: 2}
