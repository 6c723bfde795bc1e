# The referee's own rules, which every rulebook inherits. A game may restate one under the same id.
- id: match.concede
  source: ruling
  en: A player may concede at any time, and loses.
  ja: プレイヤーはいつでも投了でき、投了した側の負けになる。
- id: match.out
  source: ruling
  en: A seat that loses while two or more others are playing goes out. It takes the lowest place that is free, and makes no more moves.
  ja: ほかに2席以上が対戦中のときに負けた席は対戦から抜ける。空いている最も下の順位となり、以後は行動できない。
- id: match.over
  source: ruling
  en: No move is made once the match is over.
  ja: 対戦が終わった後は行動できない。
- id: match.not_started
  source: ruling
  en: Play begins when every seat has joined or is out.
  ja: 対戦は抜けた席を除くすべての席が参加してから始まる。
- id: match.stale_decision
  source: ruling
  en: A move answers the decision that it names. It never carries over to a later one.
  ja: 行動は指定した問いへの回答であり、後の問いには持ち越さない。
- id: match.held
  source: ruling
  en: A match that the referee cannot carry on is held for a judge.
  ja: 進行できなくなった対戦は保留し、ジャッジに委ねる。
- id: match.position
  source: ruling
  en: A case starts from the position that it states.
  ja: ケースは記載された局面から始める。
- id: deck.missing
  source: ruling
  en: In a game that has decks, a seat brings a deck list that names its cards.
  ja: デッキを使うゲームでは、カードを記載したデッキリストを提出する。
- id: deck.unknown_card
  source: ruling
  en: A deck list names only cards of the pool, by name or by printed number.
  ja: デッキリストには、カードプールにあるカードを名前かカード番号で記載する。
- id: deck.unreadable_line
  source: ruling
  en: Each card line of a deck list gives one card and one count. The referee never guesses either.
  ja: デッキリストの各行にはカード1種と枚数1つを記載する。推測では補わない。
- id: deck.registered
  source: ruling
  en: A seat whose deck was registered plays with that deck.
  ja: デッキを登録した席は、そのデッキで対戦する。
- id: deck.banned
  source: ruling
  en: A deck holds no card that the event's format bans.
  ja: 大会のフォーマットで禁止されたカードは、デッキに入れられない。
- id: deck.limited
  source: ruling
  en: A deck holds no more copies of a card than the event's format allows.
  ja: 大会のフォーマットで制限されたカードは、定められた枚数までしかデッキに入れられない。
- id: match.time_up
  source: ruling
  en: When a tournament round's time is up, the game's own procedure applies. With none, the match is drawn.
  ja: 大会のラウンドが時間切れになったら、ゲームが定める手順に従う。定めがなければ引き分けとする。
- id: match.paused
  source: ruling
  en: While a judge has paused the match, a seat can only concede.
  ja: ジャッジが対戦を中断している間は、投了以外の行動はできない。
- id: match.timeout
  source: ruling
  en: A seat that uses up a decision's time and its bank loses, unless the match leaves that to a judge.
  ja: 問いの制限時間と持ち時間を使い切った席は負けとする。設定によりジャッジに委ねることもできる。
- id: match.no_show
  source: ruling
  en: At the join deadline, a seat that has not joined loses to those that have.
  ja: 参加期限の時点で参加していない席は、参加済みの席に負ける。
- id: match.abandoned
  source: ruling
  en: A match in which nobody acts until the idle deadline ends. If it was running, the seat asked loses.
  ja: 放置期限まで誰も行動しなかった対戦は終了する。進行中だった場合は、問われていた席の負け。
- id: match.penalty
  source: ruling
  en: A judge may give a seat a game loss.
  ja: ジャッジは、ペナルティとして席を敗北にできる。
- id: match.declared
  source: ruling
  en: A judge may declare the result, also in place of an earlier one.
  ja: ジャッジは勝敗を宣言でき、すでに出た結果も覆せる。
- id: match.agreed_draw
  source: ruling
  en: The match is a draw if every seat that is playing agrees to one.
  ja: 対戦中の全員が合意すれば、対戦は引き分けになる。
- id: match.rewind
  source: ruling
  en: >-
    A judge may take play back to an earlier step. Outside a tournament, so may the seats, if all
    agree. The log keeps all that happened.
  ja: ジャッジは対戦を以前のステップに巻き戻せる。大会以外では、全員の合意でも巻き戻せる。記録はすべて残る。
- id: match.correction
  source: ruling
  en: A judge may move a card or set a value.
  ja: ジャッジはカードの移動や値の変更で盤面を修正できる。
