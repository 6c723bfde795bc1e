title: Of simultaneous effects the leader's resolves first
rulebook: holobeat
position:
  step: battle
  lead: b
  a: {line1: [脅し屋多田と三本ダタラ], ena: [{card: 雷獣 レオ, used: true}]}
  b: {line1: [脅し屋多田と三本ダタラ], line2: [鎌鼬 カマイチ], ena: [{card: とうふ小僧, used: true}]}
moves:
  - b: pass
  - a: pass
  - b: {choose: [とうふ小僧]}
expect:
  waiting: [a]
  position: {a: {ena: [{card: 雷獣 レオ, used: true}]}, b: {ena: [{card: とうふ小僧, used: false}]}}
  cites: [effect.order]
