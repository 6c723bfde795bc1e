"""The calls that the organiser's screens use for spreadsheets and for paper."""

import csv
import io

import grpc
import pytest
import segno

from adjudicator import v1 as pb
from adjudicator.client import Client
from adjudicator.v1.tournaments_service_pb2_grpc import TournamentsServiceStub
from tests.conftest import TOKEN


@pytest.fixture
def event(server):
    with Client(server.address, TOKEN) as client:
        yield client.create_tournament("grid_battle", "Cup")


@pytest.fixture
def ask(server):
    def call(method, token=TOKEN, **fields):
        request = getattr(pb, f"{method}Request")(**fields)
        return getattr(stub, method)(request, metadata=[("authorization", f"Bearer {token}")])

    with grpc.insecure_channel(server.address) as channel:
        stub = TournamentsServiceStub(channel)
        yield call


def test_a_row_with_a_problem_comes_back_for_mending(event, ask):
    roster = "Name,Member ID,Deck\nAoi,1,village\nBen,2,ben.txt\nCho,3,gone.txt\nDan,4,long.txt\n"
    files = {"ben.txt": "1 存在しないカード".encode("cp932"), "long.txt": b"1 x\n" * 3000}
    rows = ask("ImportRoster", tournament_id=event.id, file=roster.encode(), deck_files=files).rows
    assert [(r.as_read.name, r.as_read.member_id, r.as_read.deck.text) for r in rows] == [
        ("", "", ""),
        ("Ben", "2", "1 存在しないカード"),
        ("Cho", "3", "gone.txt"),
        ("Dan", "4", ""),
    ]


def test_exported_pairings_are_inert_and_can_be_read_back(event, ask):
    roster = b"Name,Deck\n=1+1,village\nBen,village\n"
    rows = ask("ImportRoster", tournament_id=event.id, file=roster).rows
    ids = [row.player.id for row in rows]
    event.pair([ids])
    sheet = ask("ExportSheet", tournament_id=event.id, kind="KIND_PAIRINGS", language="ja").csv
    assert list(csv.reader(io.StringIO(sheet.decode("utf-8-sig")))) == [
        ["回戦", "卓", "プレイヤー1", "プレイヤー2"],
        ["1", "1", "'=1+1", "Ben"],
    ]
    [table] = ask("ReadPairings", tournament_id=event.id, file=sheet).tables
    assert table.players == ids
    with pytest.raises(grpc.RpcError, match="round 2 has not been paired"):
        ask("ExportSheet", tournament_id=event.id, kind="KIND_RESULTS", round=2)
    with pytest.raises(grpc.RpcError, match="PERMISSION_DENIED"):
        ask("ReadPairings", rows[0].player.token, file=sheet)


def test_qr_codes_are_in_order_and_limited(ask):
    links = ["https://example.org/play.html#token=" + letter * 120 for letter in "ab"]
    drawn = [segno.make_qr(link, error="m") for link in links]
    expected = [each.svg_data_uri(light="white", omitsize=True) for each in drawn]
    assert ask("DrawQrCodes", links=links).images == expected
    for too_much in (["x"] * 33, ["x" * 513]):
        with pytest.raises(grpc.RpcError, match="INVALID_ARGUMENT"):
            ask("DrawQrCodes", links=too_much)


def test_rows_that_cannot_be_registered_count_towards_a_rosters_limit(event, ask):
    with pytest.raises(grpc.RpcError, match="2049 rows, and the limit is 2048"):
        ask("ImportRoster", tournament_id=event.id, file=b"Name\n" + b"Ann\n" * 2049)
