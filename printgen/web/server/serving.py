"""This module serves the page on this machine alone. Its drafts and uploads are deleted when it stops."""

import logging
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import waitress.server

from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import English
from printgen.messages.problems import error
from printgen.model.files import MB
from printgen.web.app import create_app
from printgen.web.server.guard import LOOPBACK, Guard
from printgen.web.server.temporary_folder import temporary_folder


class Serving(NamedTuple):
    address: str
    server: waitress.server.BaseWSGIServer  # its `run` answers requests until Ctrl-C


@contextmanager
def serving(port: int) -> Iterator[Serving]:
    """Set up a server on the port, or on any free one if the port is 0."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as failure:
        reason = str(failure.strerror).partition(" (while ")[0]  # os.strerror lacks the socket errors of Windows
        hint = English("leave out --port, and a free one is chosen")
        raise error(English(f"cannot use port {port}: {reason}"), hint=hint) from failure
    # It would warn whenever the first screen asks for all its pictures at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    secret = secrets.token_urlsafe(16)
    with listener, temporary_folder() as folder:
        server = waitress.server.create_server(
            Guard(create_app(folder), secret),
            sockets=[listener],
            threads=8,
            max_request_body_size=max(MAX_MEGABYTES.values()) * MB + 1,
        )
        assert isinstance(server, waitress.server.BaseWSGIServer)
        yield Serving(f"http://{LOOPBACK}:{listener.getsockname()[1]}/{secret}/", server)
