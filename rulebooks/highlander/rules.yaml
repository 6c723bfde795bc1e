# The wording is ours. `text` restates the novel's rules, which have no clause numbers;
# `ruling` is our decision where they are silent.

# Set-up
- id: setup.deck
  source: text
  en: Both players draw from one deck of 25 different cards.
  ja: 山札は1つで、25種類のカードを1枚ずつ入れたものを2人で使う。
- id: setup.life
  source: ruling
  en: Each player starts with 10 life, unless the match sets another figure. Life has no maximum.
  ja: 初期ライフは10。対戦の設定で変更できる。ライフに上限はない。
- id: setup.first_player
  source: ruling
  en: The match names the first player, or a lot decides.
  ja: 先攻は対戦の設定で指定する。指定がなければ抽選で決める。
- id: setup.hands
  source: text
  en: The first player draws five cards, then the other player does.
  ja: 先攻が5枚引き、続いて後攻が5枚引く。

# The turn
- id: turn.draw
  source: text
  en: Every turn opens with the draw phase, in which the turn player draws one card.
  ja: 各ターンはドローフェイズで始まり、ターンプレイヤーが1枚引く。
- id: turn.main
  source: text
  en: The main phase follows the draw. It is the only time when cards are played.
  ja: ドローの次がメインフェイズ。カードを出せるのはこの間だけ。
- id: turn.end
  source: text
  en: In the end phase the turn goes to the other player.
  ja: エンドフェイズで手番が相手に移る。
- id: draw.empty_deck
  source: ruling
  en: A draw from an empty deck does nothing.
  ja: 山札が空のときのドローでは何も起きない。

# The main phase
- id: priority.alternates
  source: ruling
  en: >-
    The turn player acts first, by playing a card or passing, and the players then alternate.
    A player with no cards is still asked.
  ja: ターンプレイヤーから交互に、カードを出すかパスをする。手札がなくても確認する。
- id: priority.resolve
  source: ruling
  en: >-
    Two passes in a row resolve the whole chain, with nothing added meanwhile.
    Then the turn player acts again.
  ja: パスが2回続くとチェーンをすべて解決する。途中でカードは足せず、解決後はターンプレイヤーから再開する。
- id: priority.end_turn
  source: ruling
  en: Two passes in a row on an empty chain end the main phase.
  ja: チェーンが空のままパスが2回続くとメインフェイズが終わる。
- id: play.from_hand
  source: text
  en: A player plays a card from their own hand, face up.
  ja: 出せるのは自分の手札のカードで、表向きに置く。
- id: chain.last_first
  source: text
  en: The card played last resolves first.
  ja: チェーンは新しいカードから解決する。
- id: chain.to_deck
  source: ruling
  en: A card that has resolved, negated or not, goes face down to the bottom of the deck at once.
  ja: 解決を終えたカードは、無効になったものも含め、そのつど山札の底へ伏せて戻す。

# Targets
- id: target.required
  source: ruling
  en: A card that takes a target must name one card already in the chain, if any fits.
  ja: 対象を取るカードは、条件に合うカードがチェーンにあれば、そのうち1枚を指定しなければならない。
- id: target.none_fits
  source: ruling
  en: If no card in the chain fits, the card may be played without a target, and does nothing.
  ja: 条件に合うカードがチェーンになければ対象なしで出せるが、何も起きない。
- id: target.not_wanted
  source: ruling
  en: Only 盾, 鏡, 囮, 蓋, 爆, 魔 and 罠 take a target.
  ja: 対象を取るのは盾・鏡・囮・蓋・爆・魔・罠だけ。
- id: target.in_chain
  source: ruling
  en: A target must already be in the chain. Unless the card says otherwise, it may be either player's.
  ja: 対象はすでにチェーンにあるカードに限る。カードに指定がなければ、どちらが出したものでもよい。
- id: target.damage
  source: text
  en: 盾 and 鏡 answer a card that deals damage, not one that only reduces life.
  ja: 盾と鏡の対象はダメージを与えるカードで、ライフを減らすだけのカードは含まない。
- id: target.healing
  source: text
  en: 囮 and 蓋 answer a card that increases life.
  ja: 囮と蓋の対象はライフを増やすカード。
- id: target.defence
  source: text
  en: 爆 answers only 盾, 鏡, 囮 or 蓋.
  ja: 爆の対象は盾・鏡・囮・蓋のどれかに限る。
- id: target.opponents
  source: text
  en: 爆 and 罠 answer only a card that the opponent played.
  ja: 爆と罠の対象は相手が出したカードに限る。

# What cards do
- id: effect.damage
  source: text
  en: Damage lowers the life of the card's player's opponent.
  ja: ダメージは、そのカードを出した人の相手のライフを下げる。
- id: effect.reduce
  source: text
  en: An effect that reduces life lowers it without dealing damage.
  ja: ライフを減らす効果は、ダメージとは別の扱いでライフを下げる。
- id: effect.gain
  source: text
  en: An effect that increases life raises that of the card's player.
  ja: ライフを増やす効果は、そのカードを出した人のライフを上げる。
- id: effect.draw
  source: text
  en: A card's draw takes the top card of the deck.
  ja: 効果によるドローは山札の一番上から行う。
- id: effect.remove
  source: text
  en: 店, 封 and 呪 take cards out of a hand and out of the game.
  ja: 店・封・呪は手札のカードを除外する。
- id: effect.look
  source: text
  en: 封 lets its player see the opponent's hand while choosing.
  ja: 封を出した人は、選ぶ間だけ相手の手札を見る。
- id: effect.bury
  source: text
  en: 鞄 sends a card from the hand to the bottom of the deck.
  ja: 鞄は手札1枚を山札の底へ置く。
- id: effect.revive
  source: text
  en: 蘇 brings one removed card into its player's hand.
  ja: 蘇は除外されたカード1枚を、出した人の手札に入れる。
- id: effect.negate
  source: text
  en: A negated card does nothing when it resolves. All of its effect is lost.
  ja: 無効になったカードは、解決しても効果のすべてを失っている。
- id: effect.change
  source: ruling
  en: "A card changed by 罠 does only this: its own player loses 3 life."
  ja: 罠で書き換えられたカードは、それを出した人のライフを3減らすだけになる。
- id: resolve.spoiled_target
  source: ruling
  en: 盾, 鏡, 囮 and 蓋 do nothing at all if their target is by then negated or changed.
  ja: 盾・鏡・囮・蓋は、解決時に対象がすでに無効か書き換え済みなら何もしない。
- id: resolve.negated_and_changed
  source: ruling
  en: A card that is both negated and changed, in either order, is negated.
  ja: 無効と書き換えの両方を受けたカードは、順序にかかわらず無効になる。

# Choices
- id: choice.at_resolution
  source: ruling
  en: >-
    A card's player makes its choice as it resolves, whenever there is a card to choose from.
    Nobody may pass or play until then.
  ja: 選択は解決時に、候補が1枚でもあれば、カードを出した人が行う。その間はパスもプレイもできない。
- id: choice.cards
  source: ruling
  en: >-
    店, 鞄 and 蘇 choose exactly one of the cards on offer, and 封 any number, none included.
    No card is named twice. Removed cards lie face up; the card that 鞄 sends down stays hidden.
  ja: 店・鞄・蘇は候補からちょうど1枚、封は0枚以上を選ぶ。同じカードを2度は選べない。除外したカードは表向きにし、鞄で戻すカードは見せない。
- id: effect.random
  source: ruling
  en: Each card that an effect picks at random is drawn by lot. A hand is shuffled first.
  ja: 効果がランダムに選ぶカードは、1枚ずつくじで決める。手札は先にシャッフルする。

# The end
- id: life.zero
  source: text
  en: A player whose life reaches 0 loses.
  ja: ライフが0になった人の負け。
- id: life.stops
  source: ruling
  en: Life stops at 0, and so does play, even in the middle of a card.
  ja: ライフは0で止まり、カードの解決の途中でもそこで打ち切る。

# Time
- id: time.silence
  source: ruling
  en: If the non-turn player may pass and says nothing until the time is up, that is a pass.
  ja: ターンプレイヤーでない側が、パスできる場面で時間切れまで何も言わなければ、パスとして扱う。
- id: match.timeout
  source: ruling
  en: >-
    Each decision has 60 seconds. Any other delay is a foul, by which the late player loses.
    A match may leave the verdict to a judge, as the novel does.
  ja: 判断は1回60秒まで。それ以外の遅延は反則で、遅れた側の負けとする。原作どおりジャッジに委ねる設定もある。
