"""Players' entries into a tournament, singly or from a roster, and their decks."""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_bytes
from adjudicator.competition.entry_rules import MAX_DECK_CHANGES, MAX_PLAYERS
from adjudicator.competition.tournament import Player
from adjudicator.decklists.results import Problem
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.text import Text, loosely
from adjudicator.matches.admission import read_list
from adjudicator.record.decks import deck_message
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.sheets.rosters import ROW_RULE, member_key
from adjudicator.tournaments.live import LiveTournament, Sender

MAX_NAME: Final = 128

NO_NAME = Text("A player needs a name.", "名前がありません。")
TOO_LONG = Text(
    "A name or a member id has at most {most} characters, and no control characters.",
    "名前と会員番号は{most}文字以内で、制御文字は使えません。",
)
NAME_TAKEN = Text(
    "A player called {name} has entered already. Make the names differ, or give both member ids.",
    "{name}という名前はすでに登録されています。区別できる名前にするか、両者に会員番号を付けてください。",
)
ID_TAKEN = Text("{name} has this member id already.", "この会員番号は{name}が使用しています。")
SAME_PLAYER = Text("Row {row} is the same player.", "{row}行目と同じプレイヤーです。")
DECK_FIXED = Text(
    "{name} has another deck, which can't be changed any more.",
    "{name}は別のデッキで登録されており、もう変更できません。",
)
FULL = Text("A tournament has at most {most} players.", "大会の参加者は{most}人までです。")
CUT_MADE = Text(
    "The cut has been made, so nobody can enter.",
    "決勝トーナメントが始まっているため参加できません。",
)
UNREADABLE = Text("The deck can't be read: {cause}.", "デッキを読み取れません:{cause}")


class CheckedDeck(NamedTuple):
    deck_list: bytes = b""
    deck: pb.Deck | None = None
    problems: Sequence[Problem] = ()

    def secret(self) -> pb.TournamentSecret:
        return pb.TournamentSecret(deck_list=self.deck_list, deck=self.deck)


class DeckChecker(NamedTuple):
    """It holds nothing that changes, so a worker thread may use it."""

    playable: Playable
    limits: pb.CardLimits
    shipped: Mapping[str, Path]

    def check(self, deck_list: bytes) -> CheckedDeck:
        """A list that is only the name of a shipped deck stands for that deck's list."""
        name = loosely(deck_list[: 4 * MAX_NAME].decode(errors="replace"))
        for shipped, path in self.shipped.items():
            if name == loosely(shipped):
                deck_list = read_bytes(path)
        reading = read_list(self.playable.rulebook, deck_list, self.limits)
        return CheckedDeck(deck_list, deck_message(reading.deck), reading.problems)

    def check_row(self, deck_list: bytes) -> CheckedDeck:
        # A club's sheet may have a column of decks even for a game that is played without them.
        if not (deck_list.strip() and self.playable.pinned.definitions.deck_sections):
            return CheckedDeck()
        try:
            return self.check(deck_list)
        except InvalidInput as error:
            return CheckedDeck(problems=[Problem(ROW_RULE, UNREADABLE.fill(cause=str(error)))])


class Imported(NamedTuple):
    player: Player | None = None
    known: bool = False
    problems: Sequence[Problem] = ()


async def register(
    live: LiveTournament, sender: Sender, name: str, member_id: str, deck: CheckedDeck
) -> Player:
    if problem := _name_problem(name, member_id):
        raise InvalidInput(problem.en).because("player_name_invalid", problem=problem)
    if problem := _entry_problem(live, name, member_id):
        raise NotAllowed(problem.en).because("entry_refused", problem=problem)
    while (id := f"p{secrets.token_hex(4)}") in live.state.players:
        pass
    entry = pb.TournamentEntry(player=id)
    entry.registration.name, entry.registration.has_deck = name.strip(), bool(deck.deck)
    await live.enter(entry, sender, deck.secret(), member_id.strip())
    return live.state.players[id]


async def set_deck(live: LiveTournament, sender: Sender, player: str, deck: CheckedDeck) -> None:
    entry = pb.TournamentEntry(player=player, deck=pb.TournamentEntry.Plain())
    await live.enter(entry, sender, deck.secret())


async def import_rows(
    live: LiveTournament, judge: str, rows: Sequence[tuple[pb.RosterRow, CheckedDeck]]
) -> list[Imported]:
    if live.state.closed:
        raise NotAllowed("the tournament is closed").because("tournament_closed")
    first_rows: dict[str, int] = {}
    imported = []
    for row, deck in rows:
        problem = _name_problem(row.name, row.member_id)
        # Looking up a very long name would hold up every match.
        known = None if problem else _known(live, row)
        if known is None:
            problem = problem or _entry_problem(live, row.name, row.member_id)
        elif known.id in first_rows:
            problem = SAME_PLAYER.fill(row=first_rows[known.id])
        changes = known and deck.deck and not deck.problems and _is_other(live, known, deck)
        if known and changes and (known.paired or known.deck_changes >= MAX_DECK_CHANGES):
            problem = problem or DECK_FIXED.fill(name=known.name)
        if problems := [*([Problem(ROW_RULE, problem)] if problem else []), *deck.problems]:
            imported.append(Imported(known=bool(known), problems=problems))
            continue
        player = known or await register(live, Sender(judge), row.name, row.member_id, deck)
        if changes:
            await set_deck(live, Sender(judge), player.id, deck)
        first_rows[player.id] = row.row
        imported.append(Imported(player, bool(known)))
    return imported


def player_called(live: LiveTournament, name: str) -> str:
    """The id of the player who has this id, member id or name."""
    if name in live.state.players:
        return name
    by_id = live.by_member_id.get(member_key(name[: 2 * MAX_NAME]))
    found = [by_id] if by_id else live.by_name.get(loosely(name[: 2 * MAX_NAME]), [])
    if len(found) != 1:
        who = "several players are" if found else "no player is"
        raise InvalidInput(f"{who} called {name[:MAX_NAME]!r}; give the player's id").because(
            "player_ambiguous" if found else "no_such_player", name=name[:MAX_NAME]
        )
    return found[0].id


def _known(live: LiveTournament, row: pb.RosterRow) -> Player | None:
    if player := live.by_member_id.get(member_id := member_key(row.member_id)):
        return player
    # A column of member ids may be in one version of a roster and not in the other.
    namesakes = live.by_name.get(loosely(row.name), [])
    if len(namesakes) == 1 and not (member_id and live.member_ids[namesakes[0].id]):
        return namesakes[0]
    return None


def _is_other(live: LiveTournament, player: Player, deck: CheckedDeck) -> bool:
    return not player.deck_at or live.secret(player.deck_at).deck != deck.deck


def _name_problem(name: str, member_id: str) -> Text | None:
    if max(len(name), len(member_id)) > MAX_NAME or any(
        unicodedata.category(letter) == "Cc" for letter in name.strip() + member_id.strip()
    ):
        return TOO_LONG.fill(most=MAX_NAME)
    return None if loosely(name) else NO_NAME


def _entry_problem(live: LiveTournament, name: str, member_id: str) -> Text | None:
    if holder := live.by_member_id.get(member_key(member_id)):
        return ID_TAKEN.fill(name=holder.name)
    for namesake in live.by_name.get(loosely(name), []):
        if not (loosely(member_id) and live.member_ids[namesake.id]):
            return NAME_TAKEN.fill(name=namesake.name)
    if len(live.state.players) >= MAX_PLAYERS:
        return FULL.fill(most=MAX_PLAYERS)
    return CUT_MADE if live.state.seeded else None
