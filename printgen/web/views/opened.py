"""Every view of an occasion begins by opening it here."""

from flask import abort

from printgen.occasions.store import Opened
from printgen.web.server.site import site


def opened_or_404(key: str) -> Opened:
    try:
        return site().occasions.open(key)
    except LookupError:
        abort(404)
