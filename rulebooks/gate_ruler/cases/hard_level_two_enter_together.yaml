title: Units that one instruction summons are all the newest, so either may go when they alone pass the cap
rulebook: gate_ruler
cards:
  - {name: 総動員, id: levy, type: event, level: 0, effect: [{do: summon, cards: {in: graveyard, type: unit}}]}
position:
  a: {ruler: [union], set: [levy], graveyard: [ogre, sakuyahime], defence: [footman]}
moves:
  - a: {play: levy}
  - a: pass
  - b: pass
  - a: {place: left}
  - a: {place: right}
  - a: {choose: sakuyahime}
expect:
  refusal: null
  position: {a: {left: [ogre], right: 0, defence: [footman]}}
