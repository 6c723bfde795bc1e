# The referee's own rules, which every rulebook inherits. A game may restate one under the same id.
- id: match.concede
  source: ruling
  en: Either player may concede at any time, and loses.
  ja: どちらのプレイヤーもいつでも投了でき、投了した側の負けになる。
- id: match.over
  source: ruling
  en: No move is made once the match is over.
  ja: 対戦が終わった後は行動できない。
- id: match.not_started
  source: ruling
  en: Play begins when both seats have joined.
  ja: 対戦は両方の席が参加してから始まる。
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
