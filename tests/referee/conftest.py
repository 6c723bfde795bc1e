from functools import partial

import pytest

from adjudicator.matches import live
from adjudicator.record.formats import FORMAT_1
from adjudicator.record.match_log import MatchLog


@pytest.fixture
def format_1(monkeypatch):
    """Makes the test's new matches in the format of release 1.0.0."""
    monkeypatch.setattr(live, "MatchLog", partial(MatchLog, format=FORMAT_1))
