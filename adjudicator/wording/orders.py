"""Standing orders in words."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text
from adjudicator.referee.orders import is_chosen
from adjudicator.wording.names import noted

SETS: Final = Text("{seat} sets standing orders", "{seat}が自動指示を設定")
FORCED: Final = Text("make forced moves", "他に手がなければ自動で行動")
STOPS: Final = Text("stop at {count} of {all} moments", "{all}か所中{count}か所で停止")
UNTIL: Final = {
    pb.PASS_UNTIL_STACK_EMPTY: Text("pass until all has resolved", "すべて解決するまでパス"),
    pb.PASS_UNTIL_TURN_ENDS: Text("pass until the turn ends", "ターン終了までパス"),
}
BY_ORDER: Final = {
    pb.ORDER_KIND_STOPS: Text("automatic: not a stop", "自動:停止しない場面"),
    pb.ORDER_KIND_PASS_UNTIL: Text("automatic: passing on", "自動:連続パス"),
    pb.ORDER_KIND_FORCED: Text("automatic: the only move", "自動:唯一の手"),
}


def setting(seat: str, orders: pb.Orders, definitions: Definitions) -> Text:
    parts = [FORCED] if orders.forced else []
    if orders.HasField("stops") and definitions.priority:
        stops = definitions.priority.stops
        count = sum(is_chosen(id, stop, orders) for id, stop in stops.items())
        parts.append(STOPS.fill(count=count, all=len(stops)))
    if orders.pass_until in UNTIL:
        parts.append(UNTIL[orders.pass_until])
    return noted(SETS.fill(seat=seat), parts)
