title: The leader decides on a mulligan first, whichever seat that is
rulebook: holobeat
options: {first: b}
moves:
  - b: {side: left}
  - b: pass
expect:
  waiting: [a]
  position: {lead: b}
  cites: [setup.mulligan_order]
