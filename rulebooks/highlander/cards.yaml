# Names and numbers are the novel's; ids, English names and texts are ours.

# Attack
- id: sword
  name: 剣
  english: Sword
  text: {en: Deal 1 damage., ja: 相手に1ダメージ。}
  tags: [damage]
  effect: [{do: damage, amount: 1}]
- id: spear
  name: 槍
  english: Spear
  text: {en: Deal 2 damage., ja: 相手に2ダメージ。}
  tags: [damage]
  effect: [{do: damage, amount: 2}]
- id: bow
  name: 弓
  english: Bow
  text: {en: Deal 3 damage., ja: 相手に3ダメージ。}
  tags: [damage]
  effect: [{do: damage, amount: 3}]
- id: axe
  name: 斧
  english: Axe
  text: {en: Deal 4 damage., ja: 相手に4ダメージ。}
  tags: [damage]
  effect: [{do: damage, amount: 4}]
- id: gun
  name: 銃
  english: Gun
  text: {en: Deal 5 damage., ja: 相手に5ダメージ。}
  tags: [damage]
  effect: [{do: damage, amount: 5}]

# Defence
- id: shield
  name: 盾
  english: Shield
  text: {en: Negate a damage card., ja: ダメージカード1枚を無効化。}
  tags: [defence]
  target: {tag: damage, intact: true}
  effect: [{do: negate}]
- id: mirror
  name: 鏡
  english: Mirror
  text:
    en: Negate a damage card. The opponent loses life equal to its damage.
    ja: ダメージカード1枚を無効化。そのダメージと同じだけ相手はライフを失う。
  tags: [defence]
  target: {tag: damage, intact: true}
  effect: [{do: negate}, {do: reduce, who: opponent, amount: target_damage}]
- id: decoy
  name: 囮
  english: Decoy
  text: {en: Negate a healing card. The opponent loses 3 life., ja: 回復カード1枚を無効化。相手はライフを3失う。}
  tags: [defence]
  target: {tag: healing, intact: true}
  effect: [{do: negate}, {do: reduce, who: opponent, amount: 3}]
- id: lid
  name: 蓋
  english: Lid
  text: {en: Negate a healing card., ja: 回復カード1枚を無効化。}
  tags: [defence]
  target: {tag: healing, intact: true}
  effect: [{do: negate}]
- id: blast
  name: 爆
  english: Blast
  text: {en: "Negate the opponent's 盾, 鏡, 囮 or 蓋.", ja: 相手の盾・鏡・囮・蓋のうち1枚を無効化。}
  # Listed among the defences, but not one of the four that the tag stands for.
  target: {tag: defence, opponents: true}
  effect: [{do: negate}]

# Healing
- id: fruit
  name: 実
  english: Fruit
  text: {en: Gain 1 life., ja: ライフを1得る。}
  tags: [healing]
  effect: [{do: gain, amount: 1}]
- id: meat
  name: 肉
  english: Meat
  text: {en: Gain 2 life., ja: ライフを2得る。}
  tags: [healing]
  effect: [{do: gain, amount: 2}]
- id: medicine
  name: 薬
  english: Medicine
  text: {en: Gain 3 life., ja: ライフを3得る。}
  tags: [healing]
  effect: [{do: gain, amount: 3}]
- id: fortune
  name: 幸
  english: Fortune
  text: {en: Gain 4 life., ja: ライフを4得る。}
  tags: [healing]
  effect: [{do: gain, amount: 4}]
- id: dung
  name: 糞
  english: Dung
  text: {en: Gain 2 life. The opponent loses 2., ja: ライフを2得て、相手はライフを2失う。}
  tags: [healing]
  effect: [{do: gain, amount: 2}, {do: reduce, who: opponent, amount: 2}]

# Drawing
- id: treasure
  name: 宝
  english: Treasure
  text: {en: Draw 2., ja: 2枚ドロー。}
  effect: [{do: draw, count: 2}]
- id: shop
  name: 店
  english: Shop
  text: {en: "Draw 1, then remove a card in your hand from the game.", ja: 1枚ドローしてから、手札を1枚除外。}
  effect: [{do: draw}, {do: move, cards: hand, choose: 1, to: removed}]
- id: theft
  name: 盗
  english: Theft
  text: {en: "Lose 1 life, then draw 1.", ja: ライフを1失ってから、1枚ドロー。}
  effect: [{do: reduce, who: you, amount: 1}, {do: draw}]
- id: flower
  name: 花
  english: Flower
  text: {en: "Draw 1, then the opponent draws 1.", ja: 自分、相手の順に1枚ずつドロー。}
  effect: [{do: draw}, {do: draw, who: opponent}]
- id: bag
  name: 鞄
  english: Bag
  text: {en: "Draw 1, then put a card from your hand under the deck.", ja: 1枚ドローしてから、手札1枚を山札の底へ。}
  effect: [{do: draw}, {do: move, cards: hand, choose: 1, to: deck_bottom}]

# Special
- id: magic
  name: 魔
  english: Magic
  text: {en: Negate any card played before this one., ja: これより前に出たカード1枚を無効化。}
  target: {}
  effect: [{do: negate}]
- id: trap
  name: 罠
  english: Trap
  text:
    en: Change one of the opponent's cards so that its player loses 3 life instead.
    ja: 相手のカード1枚を、出した人がライフを3失うだけの効果に書き換える。
  target: {opponents: true}
  effect: [{do: change, loss: 3}]
- id: seal
  name: 封
  english: Seal
  text: {en: Look at the opponent's hand and remove any number of its cards., ja: 相手の手札を確認し、好きなだけ除外。}
  effect: [{do: move, cards: {in: hand, whose: opponent}, choose: {min: 0}, to: removed}]
- id: revival
  name: 蘇
  english: Revival
  text: {en: Take a removed card into your hand., ja: 除外されたカード1枚を手札へ。}
  effect: [{do: move, cards: removed, choose: 1, to: hand}]
- id: curse
  name: 呪
  english: Curse
  text:
    en: Remove both hands from the game. The opponent loses 1 life for each card removed.
    ja: 両者の手札を全部除外し、その枚数だけ相手はライフを失う。
  effect:
    - {do: move, cards: {in: hand, whose: both}, to: removed}
    - {do: reduce, who: opponent, amount: cards_moved}
