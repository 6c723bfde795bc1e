title: No effect readies an Overlord's energy
rulebook: gate_ruler
position:
  a: {ruler: [overlord], energy: 0, left: [channeler]}
moves:
  - a: {activate: channeler}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {energy: 0}}
  cites: [ruler.energy_at_start]
