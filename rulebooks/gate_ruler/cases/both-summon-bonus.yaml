title: A bonus gives a summon to a player who had none left
rulebook: gate_ruler
position:
  a: {hand: [muster, militia], summons: 0}
moves:
  - a: {play: muster}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [militia], summons: 0}}
  cites: [summon.bonus]
