title: There is no second mulligan
rulebook: holobeat
options: {first: a}
moves:
  - a: {side: left}
  - a: mulligan
  - b: mulligan
  - a: mulligan
expect:
  accepted: 3
  refusal: {rule: summon.charge}
