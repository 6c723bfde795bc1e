title: 同胞よ集え！ レオ＆ジン cannot be overbeaten
rulebook: holobeat
position:
  a: {line1: [同胞よ集え！ レオ＆ジン], hand: [えんらマダム], ena: [雷獣 レオ]}
moves:
  - a: {overbeat: えんらマダム, onto: 同胞よ集え！ レオ＆ジン}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
