title: A player with two triggers picks which goes on the gate first
rulebook: gate_ruler
position:
  step: declare
  a: {left: [archmage], right: [archmage]}
moves:
  - a: pass
  - a: {next: archmage, effect: "2"}
expect:
  position: {step: end, gate: 2}
  cites: [gate.system, ability.trigger]
