"""Keeps a view up to date from updates. A client in another language does the same."""

from adjudicator import v1 as pb


def apply_update(view: pb.View, update: pb.Update) -> None:
    view.step, view.status, view.hold = update.step, update.status, update.hold
    view.calling[:] = update.calling
    view.ClearField("out")
    view.out.extend(update.out)
    for field in ("decision", "result", "clock", "deadline", "proposal"):
        if update.HasField(field):
            getattr(view, field).CopyFrom(getattr(update, field))
        else:
            view.ClearField(field)
    if update.HasField("table"):
        view.table.CopyFrom(update.table)
    else:
        for fact in update.facts:
            _apply_fact(view.table, fact)


def _apply_fact(table: pb.Table, fact: pb.Fact) -> None:
    match fact.WhichOneof("kind"):
        case "set":
            change = fact.set
            values = _find(table, change.handle).marks if change.handle else table.values
            if change.HasField("value"):
                values[change.key].CopyFrom(change.value)
            elif change.key in values:
                del values[change.key]
        case "moved":
            moved = fact.moved
            _take(table.zones[moved.origin], moved.handle)
            if moved.zone:
                _put(table.zones[moved.zone], moved.index, moved.card)
        case "created":
            _put(table.zones[fact.created.zone], fact.created.index, fact.created.card)
        case "revealed":
            zone = table.zones[fact.revealed.zone]
            _put(zone, _take(zone, fact.revealed.handle), fact.revealed.card)
        case "shuffled":
            _shuffle(table.zones[fact.shuffled.zone], fact.shuffled)


def _find(table: pb.Table, handle: str) -> pb.Card:
    return next(c for zone in table.zones.values() for c in zone.cards if c.handle == handle)


def _take(zone: pb.Zone, handle: str) -> int:
    zone.size -= 1
    for index, card in enumerate(zone.cards):
        if card.handle == handle:
            del zone.cards[index]
            return index
    return 0


def _put(zone: pb.Zone, index: int, card: pb.Card) -> None:
    zone.size += 1
    if card.handle:
        zone.cards.insert(index if zone.complete else len(zone.cards), card)


def _shuffle(zone: pb.Zone, shuffled: pb.Fact.Shuffled) -> None:
    before = [(card.kind, card.owner) for card in zone.cards]
    del zone.cards[:]
    for place, handle in enumerate(shuffled.handles):
        kind, owner = before[shuffled.order[place]] if shuffled.order else ("", "")
        zone.cards.add(handle=handle, kind=kind, owner=owner)
