title: The ruler and attackers ready as the turn starts, and a field doesn't
rulebook: gate_ruler
position:
  step: start
  a:
    ruler: [{card: knight, rested: true}]
    right: [{card: ogre, rested: true}]
    field: [{card: barracks, rested: true}]
expect:
  position:
    a:
      ruler: [{card: knight, rested: false}]
      right: [{card: ogre, rested: false}]
      field: [{card: barracks, rested: true}]
