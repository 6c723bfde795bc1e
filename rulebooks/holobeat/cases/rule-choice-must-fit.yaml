title: A choice must fit the effect
rulebook: holobeat
position:
  a: {hand: [同胞よ集え！ レオ＆ジン, とうふ小僧], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {summon: 同胞よ集え！ レオ＆ジン}
  - a: {choose: [とうふ小僧]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
