"""Takes an archive apart and signs it afresh, as an operator who holds the key can."""

import io
import zipfile

from adjudicator import v1 as pb
from adjudicator.audit.chain import seat_digest
from adjudicator.catalog.registry import GameRegistry
from adjudicator.record import archive, bundle, citations
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.tournament_log import TournamentLink, TournamentLog
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import RulebookCache

CACHE = RulebookCache(GameRegistry().get)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        return {name: file.read(name) for name in file.namelist()}


def zipped(members, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as file:
        for name, content in members.items() if isinstance(members, dict) else members:
            file.writestr(name, content)
    return data.getvalue()


class Forger:
    """Change `entries`, `secrets`, `private_parts` and `members`, and then call `signed`."""

    def __init__(self, data, signer):
        self.members, self.signer = unzipped(data), signer
        self.id, stored, _ = archive.LogFile.read(self.members["log"])
        links = list(map(TournamentLink.read, stored))
        self.entries = [link.entry for link in links]
        # By an entry's number in the honest log.
        self.secrets = {link.entry.number: link.secret for link in links if link.sealed.secret}
        self.private_parts = {link.entry.number: link.sealed.private_part for link in links}
        self.matches = [entry.match_id for entry in self.of_kind("match")]

    def of_kind(self, kind):
        return [entry for entry in self.entries if entry.HasField(kind)]

    def bundle(self, match_id):
        return bundle.parse(self.members[archive.bundle_name(match_id)])

    def match_entries(self, match_id):
        return [Link.read(stored).entry for stored in self.bundle(match_id).entries]

    def replace_match(self, match_id, entries, *, rule=False):
        """Sign these entries as the match's bundle. With `rule` the referee rules them again."""
        definitions, match_log = self.bundle(match_id).definitions, MatchLog(entries[0])
        playable = CACHE.pinned(match_log.opening.definitions_hash, lambda _: definitions)
        referee = Referee(match_log, playable.pinned.definitions, playable.rulebook)
        for entry in entries:
            if rule:
                entry.ClearField("outcome")
                referee.rule(entry)
            if entry.seat:
                entry.request_digest = seat_digest(match_log.match_id, entry)
            match_log.add(match_log.seal(entry, self.signer))
        data = bundle.write_bundle(match_log, definitions, self.signer)
        self.members[archive.bundle_name(match_log.match_id)] = data
        return match_log

    def cite_again(self, match_log):
        """Make the tournament's results and seals true of a match that was replaced."""
        for entry in self.of_kind("result"):
            if entry.match_id == match_log.match_id:
                entry.result.CopyFrom(citations.result(match_log, entry.result.source.step))
        self.seal_again(match_log)

    def seal_again(self, match_log):
        for seal in self.of_kind("closing")[-1].closing.seals:
            if seal.match_id == match_log.match_id:
                seal.entries, seal.entry_hash = len(match_log.stored), match_log.head

    def signed(self):
        log = TournamentLog(self.id)
        for number, honest in enumerate(self.entries, 1):
            (entry := pb.TournamentEntry()).CopyFrom(honest)
            entry.number = number
            sealed = log.seal(entry, self.secrets.get(honest.number), self.signer).sealed
            sealed.private_part = self.private_parts.get(honest.number, b"")
            log.add(TournamentLink.read(sealed.SerializeToString()))
        head = log.prove(self.signer).checkpoint.encode()
        signed_log = archive.write_log(self.id, log.stored, self.signer)
        return zipped(self.members | {"log": signed_log, "checkpoint": head})
