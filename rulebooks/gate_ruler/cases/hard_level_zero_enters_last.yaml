title: When a level 0 unit enters last, the unit that entered just before it isn't spared
rulebook: gate_ruler
cards:
  - name: 行軍
    id: march
    type: event
    level: 0
    effect:
      - {do: summon, cards: {in: graveyard, type: unit, level: 2}}
      - {do: summon, cards: {in: graveyard, type: unit, level: 0}}
position:
  a: {ruler: [union], set: [march], graveyard: [ogre, militia], defence: [sakuyahime]}
moves:
  - a: {play: march}
  - a: pass
  - b: pass
  - a: {place: left}
  - a: {place: right}
  - a: {choose: ogre}
expect:
  refusal: null
  position: {a: {left: 0, right: [militia], defence: [sakuyahime]}}
