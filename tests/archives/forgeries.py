"""Each way to forge an archive, signed with the operator's own key.

A forgery changes the archive in a `Forger`, and returns what the report must say of it.
"""

from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.record.archive import bundle_name
from tests.archives.forging import Forger
from tests.archives.honest import Played

FORGERIES = {}


class Caught(NamedTuple):
    reason: str
    # The entry that the report names.
    entry: pb.TournamentEntry | None = None
    # What else it takes: "checkpoint" for a player's, or "game" for the game's code.
    needs: str = ""
    # The entry whose round and table it names, if that is another.
    table_of: pb.TournamentEntry | None = None


class Forged(NamedTuple):
    honest: Played
    archive: bytes
    # Fields of the report's first finding.
    finding: dict
    needs: str


def forgery(of="plain"):
    def register(function):
        FORGERIES[function.__name__] = of, function
        return function

    return register


def forge(name, samples):
    of, function = FORGERIES[name]
    played = getattr(samples, of)
    forger = Forger(played.archive, samples.signer)
    caught = function(forger, samples)
    said = {"reason": caught.reason}
    if entry := caught.entry:
        # An entry that is left out changes the numbers of those after it.
        said["entry"], about = forger.entries.index(entry) + 1, caught.table_of or entry
        said |= {"round": about.round or None, "table": about.table or None}
    return Forged(played, forger.signed(), said, caught.needs)


def _changed_opening(forger, change, index=0):
    """The whole log is true of the changed match, but for the entry that named it."""
    named = forger.of_kind("match")[index]
    entries = forger.match_entries(named.match_id)
    change(entries[0].opening)
    forger.cite_again(forger.replace_match(named.match_id, entries, rule=True))
    return named


def _final_conceded_by_the_winner(forger):
    entries = forger.match_entries(forger.matches[-1])
    entries[-1].seat = "b" if entries[-1].seat == "a" else "a"
    return forger.replace_match(forger.matches[-1], entries, rule=True)


def _turn_round(series_entry, players):
    score = series_entry.series
    score.wins.reverse()
    [score.winner] = set(players) - {score.winner}


@forgery()
def match_missing(forger, _):
    del forger.members[bundle_name(forger.matches[2])]
    return Caught("match_missing", forger.of_kind("match")[2])


@forgery()
def match_added(forger, _):
    entries = forger.match_entries(forger.matches[0])
    entries[0].opening.match_id = "00000000-0000-4000-8000-000000000000"
    forger.replace_match(forger.matches[0], entries, rule=True)
    return Caught("match_added")


@forgery()
def matches_swapped(forger, _):
    one, other = map(bundle_name, forger.matches[:2])
    forger.members |= {one: forger.members[other], other: forger.members[one]}
    return Caught("match_swapped", forger.of_kind("match")[0])


@forgery()
def match_from_another_event(forger, samples):
    other = Forger(samples.eventful.archive, samples.signer)
    forger.members[bundle_name(forger.matches[1])] = other.members[bundle_name(other.matches[-1])]
    return Caught("match_of_another_event", forger.of_kind("match")[1])


@forgery()
def match_cut_short(forger, _):
    result = forger.of_kind("result")[1]
    forger.replace_match(result.match_id, forger.match_entries(result.match_id)[:-1])
    return Caught("match_cut_short", result)


@forgery()
def match_played_twice(forger, _):
    _final_conceded_by_the_winner(forger)
    return Caught("match_rewritten", forger.of_kind("result")[-1])


@forgery()
def match_played_twice_and_the_log_rewritten(forger, _):
    forger.cite_again(_final_conceded_by_the_winner(forger))
    _turn_round(forger.of_kind("series")[-1], forger.of_kind("match")[-1].match.players)
    return Caught("log_resigned", forger.of_kind("series")[-1], "checkpoint")


@forgery()
def match_dealt_from_another_seed(forger, _):
    named = _changed_opening(forger, lambda opening: setattr(opening, "seed", bytes(32)))
    return Caught("seed_changed", named)


@forgery()
def match_of_another_table(forger, _):
    named = _changed_opening(forger, lambda opening: setattr(opening.tournament, "table", 2))
    return Caught("match_differs", named)


@forgery()
def match_with_another_clock(forger, _):
    named = _changed_opening(forger, lambda opening: setattr(opening.clocks, "bank_seconds", 9))
    return Caught("match_differs", named)


@forgery()
def match_goes_on_after_the_closing(forger, _):
    entries = forger.match_entries(forger.matches[0])
    look = pb.Entry(step=entries[-1].step, time=entries[-1].time, judge="J", look="GetMatch")
    forger.replace_match(forger.matches[0], [*entries, look])
    return _at_closing("match_extended", forger, forger.matches[0])


def _at_closing(reason, forger, match_id):
    """A problem with a seal has the closing's number, and its match's round and table."""
    [named] = (entry for entry in forger.of_kind("match") if entry.match_id == match_id)
    return Caught(reason, forger.of_kind("closing")[-1], table_of=named)


@forgery()
def deck_not_the_registered_one(forger, _):
    decks = [forger.secrets[entry.number] for entry in forger.of_kind("registration")]

    def change(opening):
        other = next(each for each in decks if each.deck != opening.decks["a"].deck)
        opening.decks["a"].CopyFrom(pb.Entry.Join(deck_list=other.deck_list, deck=other.deck))

    return Caught("deck_not_registered", _changed_opening(forger, change))


@forgery()
def deck_with_a_banned_card(forger, _):
    deck = forger.match_entries(forger.matches[0])[0].opening.decks["a"].deck
    pinned = pb.Rulebook.FromString(forger.bundle(forger.matches[0]).definitions)
    card = next(card.id for card in pinned.cards if f'"{card.id}"' in str(deck))
    forger.entries[0].opening.format.card_limits.banned.append(card)
    for index in range(len(forger.matches)):
        _changed_opening(forger, lambda opening: opening.card_limits.banned.append(card), index)
    return Caught("deck_illegal", forger.of_kind("match")[0], "game")


@forgery()
def result_turned_round(forger, _):
    result = forger.of_kind("result")[-1]
    result.result.result.winner = "b" if result.result.result.winner == "a" else "a"
    _turn_round(forger.of_kind("series")[-1], forger.of_kind("match")[-1].match.players)
    return Caught("result_differs", result)


@forgery()
def series_turned_round(forger, _):
    series = forger.of_kind("series")[-1]
    _turn_round(series, forger.of_kind("match")[-1].match.players)
    return Caught("series_differs", series)


@forgery()
def ruling_left_out(forger, _):
    entries = forger.match_entries(match_id := forger.matches[-1])
    act = pb.Act(reason="an appeal", declare=entries[-1].seat)
    entries.append(pb.Entry(time=entries[-1].time, judge="J", act=act))
    forger.seal_again(forger.replace_match(match_id, entries, rule=True))
    return _at_closing("result_left_out", forger, match_id)


@forgery("eventful")
def penalty_left_out(forger, _):
    penalty = next(each for each in forger.of_kind("penalty") if each.penalty.HasField("source"))
    forger.entries.remove(penalty)
    return _at_closing("penalty_left_out", forger, penalty.match_id)


@forgery("eventful")
def penalty_given_to_the_opponent(forger, _):
    penalty = next(each for each in forger.of_kind("penalty") if each.penalty.HasField("source"))
    penalty.player = forger.of_kind("registration")[1].player
    return Caught("penalty_differs", penalty)


@forgery("eventful")
def paper_result_hidden(forger, _):
    place = forger.entries.index(forger.of_kind("entered_result")[0])
    del forger.entries[place]
    return Caught("entry_not_allowed", forger.entries[place])


@forgery("eventful")
def reopening_hidden(forger, _):
    forger.entries.remove(forger.of_kind("reopening")[0])
    forger.entries.remove(forger.of_kind("closing")[0])
    return Caught("log_cut_short", None, "checkpoint")


def _rig_round_one(forger, rig):
    """The log ends once the round's matches are named, and they are as it says."""
    pairing, named = forger.of_kind("pairing")[0], forger.of_kind("match")[:2]
    del forger.entries[named[-1].number :]
    rig(*(table.players for table in pairing.pairing.tables))
    registered = {entry.player: entry for entry in forger.of_kind("registration")}
    for entry, table in zip(named, pairing.pairing.tables, strict=True):
        entry.match.players[:] = table.players
        first = forger.match_entries(entry.match_id)[0]
        for seat, player in zip("ab", map(registered.get, table.players), strict=True):
            secret = forger.secrets[player.number]
            first.opening.players[seat] = player.registration.name
            deck = pb.Entry.Join(deck_list=secret.deck_list, deck=secret.deck)
            first.opening.decks[seat].CopyFrom(deck)
        forger.replace_match(entry.match_id, [first], rule=True)
    for match_id in forger.matches[2:]:
        del forger.members[bundle_name(match_id)]
    return Caught("pairing_differs", pairing, table_of=named[0])


@forgery()
def opponents_chosen(forger, _):
    def rig(one, other):
        one[1], other[1] = other[1], one[1]

    return _rig_round_one(forger, rig)


@forgery()
def seats_chosen(forger, _):
    return _rig_round_one(forger, lambda one, _: one.reverse())


@forgery()
def round_drawn_from_another_seed(forger, _):
    forger.secrets[1].seed = bytes(32)
    return Caught("seed_changed", forger.entries[0])


@forgery()
def member_id_changed(forger, _):
    one, other = forger.of_kind("registration")[:2]
    forger.private_parts[one.number] = forger.private_parts[other.number]
    return Caught("private_part_changed", one)


@forgery()
def cut_seeded_by_choice(forger, _):
    pairing = forger.of_kind("pairing")[-1]
    pairing.pairing.seeded.reverse()
    pairing.pairing.tables[0].players.reverse()
    return Caught("entry_not_allowed", pairing)


@forgery()
def last_round_left_out(forger, _):
    closing = forger.of_kind("closing")[0]
    del forger.entries[forger.of_kind("pairing")[-1].number - 1 : closing.number - 1]
    del closing.closing.seals[-1], forger.members[bundle_name(forger.matches[-1])]
    return Caught("log_cut_short", None, "checkpoint")
