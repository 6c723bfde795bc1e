"""Programs rely on a finding's reason code, so docs/record.md lists exactly those there are."""

import re
from importlib import import_module

from adjudicator.audit import chain, entries, receipts, report, shuffles, store_findings, verifying
from adjudicator.audit.tournament import decisions
from tests.audit.test_verify import checked, honest
from tests.conftest import ROOT


def listed(heading):
    table = (ROOT / "docs/record.md").read_text().partition(heading)[2].partition("\n\n")[0]
    return set(re.findall(r"`(\w+)`", table)) - {"unverified", "unproven"}


def reasons(*modules):
    values = [value for module in modules for value in vars(module).values()]
    return {each.reason for each in values if isinstance(each, report.Finding)}


def test_the_docs_list_every_reason():
    modules = chain, entries, receipts, report, shuffles, store_findings, verifying
    assert listed("| Where | Reasons |") == reasons(*modules)


def test_the_docs_list_every_reason_and_decision_of_a_tournament():
    names = "checkpoints", "log", "matches", "report", "verifying"
    own = reasons(*(import_module(f"adjudicator.audit.tournament.{name}") for name in names))
    assert own <= listed("| Of a tournament |") <= own | reasons(chain)
    assert listed("| Kinds of decision |") == reasons(decisions)


def test_a_finding_has_its_reason_its_step_and_both_languages():
    def forge(log):
        log[4].submission.move.kind = "concede"

    [finding] = checked(honest().bundle(forge)).audit.message().findings
    assert (finding.reason, finding.step) == ("request_changed", 5)
    assert "step 5" in finding.message.en and "ステップ5" in finding.message.ja
