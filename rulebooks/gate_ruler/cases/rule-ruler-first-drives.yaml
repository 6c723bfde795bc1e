title: A ruler may drive fewer on the match's first turn
rulebook: gate_ruler
cards:
  - {name: 疾走者, type: ruler, rules: {life: 10, drives: 3, first_drives: 1}}
position:
  turn_number: 1
  step: action
  a: {ruler: [疾走者]}
expect:
  position: {a: {drive: 1}}
