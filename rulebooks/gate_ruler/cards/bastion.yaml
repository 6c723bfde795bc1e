# Our cards of the Bastion faction: defence and equipment.

- id: sentry
  name: 歩哨
  english: Sentry
  text:
    en: 警戒.
    ja: 警戒。
  type: unit
  faction: bastion
  level: 1
  atk: 2
  hp: 4
  stk: 1
  keywords: [vigilance]

- id: pikeman
  name: 槍衾
  english: Pikeman
  text:
    en: 迎撃.
    ja: 迎撃。
  type: unit
  faction: bastion
  level: 1
  atk: 3
  hp: 3
  stk: 1
  keywords: [intercept]

- id: thorn_guard
  name: 茨の衛兵
  english: Thorn Guard
  text:
    en: 反撃.
    ja: 反撃。
  type: unit
  faction: bastion
  level: 1
  atk: 2
  hp: 5
  stk: 1
  keywords: [retaliate]

- id: reserve
  name: 予備兵
  english: Reserve
  text:
    en: 防衛召喚.
    ja: 防衛召喚。
  type: unit
  faction: bastion
  level: 0
  atk: 1
  hp: 3
  stk: 1
  keywords: [defence_summon]

- id: iron_golem
  name: 鉄巨人
  english: Iron Golem
  text:
    en: It takes no battle damage, and can't attack.
    ja: 戦闘ダメージを受けず、攻撃できない。
  type: unit
  faction: bastion
  level: 2
  atk: 2
  hp: 3
  stk: 1
  abilities:
    - gives: {no_battle_damage: true, no_attack: true}

- id: hero_armour
  name: 英雄の鎧
  english: Hero's Armour
  text:
    en: Legend. 装着 if your damage zone has 3 or more cards. ソウルガード.
    ja: レジェンド。装着(君のダメージゾーンが3枚以上)。ソウルガード。
  type: unit
  faction: bastion
  level: 2
  atk: 5
  hp: 5
  stk: 4
  legend: true
  keywords: [equip, soulguard]
  equip_if: {in: damage, count: {min: 3}}

- id: riposte
  name: 返し技
  english: Riposte
  text:
    en: Instant. One of your units gains 反撃 this turn.
    ja: 即時。このターン、君のユニット1体は反撃を得る。
  type: event
  faction: bastion
  level: 0
  timing: instant
  target: units
  effect:
    - {do: modify, cards: target, gives: {retaliate: true}}

- id: fall_back
  name: 後退
  english: Fall Back
  text:
    en: Instant. Move one of your units to your empty defence zone.
    ja: 即時。君のユニット1体を空いている守備ゾーンに移す。
  type: event
  faction: bastion
  level: 0
  timing: instant
  target: {in: units, defender: false}
  effect:
    - {do: shift, cards: target, to: defence}

- id: sanctuary
  name: 聖域
  english: Sanctuary
  text:
    en: Instant. One of your units takes no damage this turn.
    ja: 即時。このターン、君のユニット1体はダメージを受けない。
  type: event
  faction: bastion
  level: 1
  timing: instant
  target: units
  effect:
    - {do: modify, cards: target, gives: {no_damage: true}}

- id: blockade
  name: 封鎖
  english: Blockade
  text:
    en: Instant. Your opponent can't put units into play this turn.
    ja: 即時。このターン、相手はユニットを場に出せない。
  type: event
  faction: bastion
  level: 1
  timing: instant
  effect:
    - {do: modify, cards: {in: ruler, whose: opponent}, gives: {no_units: true}}

- id: pitfall
  name: 落とし穴
  english: Pitfall
  text:
    en: "When attacked: destroy the attacking unit."
    ja: 相手の攻撃宣言時:攻撃しているユニットを破壊する。
  type: event
  faction: bastion
  level: 1
  timing: attacked
  target: {in: units, whose: opponent, attacking: true}
  effect:
    - {do: destroy, cards: target}

- id: first_aid
  name: 応急手当
  english: First Aid
  text:
    en: "Put a card from your damage zone in the graveyard. CNT: the same."
    ja: 君のダメージゾーンの1枚を墓地に置く。CNT:同じ。
  type: event
  faction: bastion
  level: 1
  target: damage
  effect:
    - {do: move, cards: target, to: graveyard}
  abilities:
    - when: counter
      target: damage
      effect: [{do: move, cards: target, to: graveyard}]

- id: barracks
  name: 兵舎
  english: Barracks
  text:
    en: You have summon rights +1.
    ja: 君の召喚権を+1する。
  type: field
  faction: bastion
  level: 0
  abilities:
    - gives: {summons: 1}
      to: ruler
