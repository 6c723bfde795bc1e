"""The headings and rows of a tournament's pairings, results and standings."""

from adjudicator import v1 as pb
from adjudicator.engine.seats import DRAW
from adjudicator.engine.text import Language, Text

SEATING = (
    Text("Round", "回戦"),
    Text("Table", "卓"),
    Text("Player 1", "プレイヤー1"),
    Text("Player 2", "プレイヤー2"),
)
RESULT = (
    *SEATING,
    Text("Wins 1", "勝ち1"),
    Text("Wins 2", "勝ち2"),
    Text("Draws", "引き分け"),
    Text("Winner", "勝者"),
    Text("Stage", "区分"),
)
STAGES = {pb.STAGE_SWISS: Text("swiss", "予選"), pb.STAGE_TOP: Text("top", "決勝")}
BYE = Text("(bye)", "(不戦勝)")
OPEN = Text("(in play)", "(対戦中)")
NEEDS_JUDGE = Text("(needs a judge)", "(ジャッジ待ち)")
DRAWN = Text("(draw)", "(引き分け)")
BOTH_LOST = Text("(both lost)", "(両者敗北)")
STANDING = (
    Text("Rank", "順位"),
    Text("Player", "ID"),
    Text("Name", "名前"),
    Text("Points", "勝点"),
    Text("OMW", "OMW"),
    Text("GW", "GW"),
    Text("OGW", "OGW"),
    Text("Notes", "備考"),
)
DROPPED = Text("dropped", "棄権")
DISQUALIFIED = Text("disqualified", "失格")


def seating_row(table: pb.TournamentTable, language: Language) -> tuple[str, ...]:
    return (str(table.round), str(table.table), *[*table.names, BYE.of(language)][:2])


def result_row(table: pb.TournamentTable, language: Language) -> tuple[str, ...]:
    score = table.score
    if score.winner in table.players:
        winner = table.names[list(table.players).index(score.winner)]
    elif score.finished:
        winner = (DRAWN if score.winner == DRAW else BOTH_LOST).of(language)
    else:
        winner = (NEEDS_JUDGE if table.needs_judge else OPEN).of(language)
    counts = (*[*score.wins, 0, 0][:2], score.draws)
    stage = STAGES[table.stage].of(language)
    return (*seating_row(table, language), *map(str, counts), winner, stage)


def standing_row(line: pb.PlayerStanding, language: Language) -> tuple[str, ...]:
    shares = (f"{share:.4f}" for share in (line.omw, line.gw, line.ogw))
    note = DISQUALIFIED if line.disqualified else DROPPED if line.dropped else Text("", "")
    return (str(line.rank), line.player, line.name, str(line.points), *shares, note.of(language))
