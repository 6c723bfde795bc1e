"""The links that open a page of the web port with a token."""


def page_link(public_url: str, page: str, token: str) -> str:
    """Empty with no web port. The token follows `#`, which a browser sends to no server."""
    return public_url and f"{public_url}/{page}#token={token}"
