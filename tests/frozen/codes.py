"""The codes that programs branch on, and the names by which operators set and watch a server."""

import pkgutil
from importlib import import_module
from types import SimpleNamespace

from prometheus_client.metrics import MetricWrapperBase

from adjudicator import audit
from adjudicator.audit.report import Finding
from adjudicator.cli.serve.settings import variable_of
from adjudicator.conformance.suite import CHECKS
from adjudicator.matches.stats import Stats
from adjudicator.server.metrics import Metrics
from adjudicator.server.settings import Settings
from adjudicator.wording.errors import reasons


def current():
    return {
        *(f"error {reason}" for reason in reasons()),
        *(f"variable {variable_of(name)}" for name in Settings.model_fields),
        *(f"check {name}" for name in CHECKS),
        *of_audits(),
        *of_metrics(),
    }


def of_audits():
    for module in pkgutil.walk_packages(audit.__path__, f"{audit.__name__}."):
        values = vars(import_module(module.name)).values()
        yield from (f"finding {each.reason}" for each in values if isinstance(each, Finding))


def of_metrics():
    service = SimpleNamespace(stats=Stats(), in_memory=0, healthy=True)
    metrics = Metrics(service)
    for family in metrics.registry.collect():
        if family.name.startswith("adjudicator_"):
            yield f"metric {family.name} is a {family.type}"
    for metric in (*vars(metrics).values(), *vars(service.stats).values()):
        if isinstance(metric, MetricWrapperBase):
            yield from (f"metric {metric._name}: label {label}" for label in metric._labelnames)
