title: A pass in between lets one player stack two cards
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 槍]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 槍}
  - b: pass
expect:
  position: {b: {life: 10}, chain: [剣, 槍]}
  waiting: [a]
  cites: [priority.alternates, play.from_hand]
