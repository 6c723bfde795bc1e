"""How the store fails, so that no other package need name eventsourcing."""

from eventsourcing.persistence import IntegrityError as IntegrityError
from eventsourcing.persistence import PersistenceError as PersistenceError


class StoreUnavailable(Exception):
    """Its message says why, in words for an operator."""
