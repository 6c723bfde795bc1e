title: A loser stripped of its effects by a win effect gets no loss effect, though it leads
rulebook: holobeat
position:
  step: battle
  a: {line1: [首領デカケゲン], line2: [鎌鼬 カマイチ], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ], hand: [童子危うきに近寄らず], ena: [とうふ小僧], hearts: [独火魔]}
moves:
  - a: pass
  - b: {waza: 童子危うきに近寄らず}
  - a: pass
  - b: pass
expect:
  position: {line: 2, a: {line1: [{card: 首領デカケゲン, down: true}]}, b: {hearts: [{card: 独火魔, down: false}]}}
  cites: [battle.win_effects_first]
