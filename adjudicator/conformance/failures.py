"""How a check says that a game has failed it."""


class Failed(Exception):
    """Its message says where the game went wrong, and what its author can do."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Failed(problem)
