title: A turn player whom the opponent's 再誕 takes to 0 is offered their own
rulebook: fairy_tale
cards:
  - name: 道連れの炎
    id: parting_flame
    type: exceed
    world: ignaria
    rebirth: true
    effect: [{do: gain, amount: 5}, {do: damage_player, amount: 5}]
position:
  a: {life: 5, hand: [flame_dart], factors: [cinder_hound], exceeds: [story_never_ends]}
  b: {life: 3, exceeds: [parting_flame]}
moves:
  - a: {play: flame_dart, mode: 2}
  - a: pass
  - b: pass
  - b: {liberate: parting_flame}
  - a: {liberate: story_never_ends}
  - a: {draw: 0}
expect:
  refusal: null
  winner: null
  position: {a: {life: 15}, b: {life: 5}}
