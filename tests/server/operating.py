"""A server as its operator sees it."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection

from prometheus_client.parser import text_string_to_metric_families

from tests.conftest import TIMEOUT, Server
from tests.ports import hand_over, reserve_port

ANY_PORT = "127.0.0.1:0"


@contextmanager
def with_metrics(data, *flags):
    with reserve_port() as holder:
        address = f"127.0.0.1:{hand_over(holder)}"
        with closing(Server(data, "--metrics", address, *flags)) as server:
            server.metrics = f"http://{address}"
            yield server


def get(url, path):
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=TIMEOUT)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()


def scrape(server):
    """By name, then the labels' values in the order of their names."""
    return {
        (
            sample.name.removeprefix("adjudicator_"),
            *dict(sorted(sample.labels.items())).values(),
        ): sample.value
        for family in text_string_to_metric_families(get(server.metrics, "/metrics")[1])
        for sample in family.samples
    }
