"""Programs rely on a finding's reason code, so docs/record.md lists exactly those there are."""

import re

from adjudicator.audit import chain, entries, receipts, report, shuffles, store_findings, verifying
from tests.audit.test_verify import checked, honest
from tests.conftest import ROOT


def test_the_docs_list_every_reason():
    modules = chain, entries, receipts, report, shuffles, store_findings, verifying
    values = [value for module in modules for value in vars(module).values()]
    page = (ROOT / "docs/record.md").read_text()
    table = page.partition("| Where | Reasons |")[2].partition("\n\n")[0]
    listed = set(re.findall(r"`(\w+)`", table)) - {"unverified", "unproven"}
    assert listed == {each.reason for each in values if isinstance(each, report.Finding)}


def test_a_finding_has_its_reason_its_step_and_both_languages():
    def forge(log):
        log[4].submission.move.kind = "concede"

    [finding] = checked(honest().bundle(forge)).audit.message().findings
    assert (finding.reason, finding.step) == ("request_changed", 5)
    assert "step 5" in finding.message.en and "ステップ5" in finding.message.ja
