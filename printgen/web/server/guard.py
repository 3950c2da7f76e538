"""The guard admits only requests that come from the page itself, at the secret address on this machine."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info

from werkzeug.wrappers import Response

LOOPBACK = "127.0.0.1"
_REFUSAL = (
    "This address does not lead to printgen. Start printgen again, and use the page that it opens.\n\n"
    "Denne adresse fører ikke til printgen. Start printgen igen, og brug den side, som åbner.\n"
)


@dataclass(frozen=True)
class Guard:
    """This middleware checks the host, the origin and the secret.

    The secret is in the path, as a cookie would also be sent to every other port.
    """

    app: WSGIApplication
    secret: str

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        answer = self.app if self._admits(environ) else Response(_REFUSAL, 403)
        return answer(environ, start_response)

    def _admits(self, environ: WSGIEnvironment) -> bool:
        port = "" if environ["SERVER_PORT"] == "80" else f":{environ['SERVER_PORT']}"
        host = environ.get("HTTP_HOST")
        if host not in (f"{LOOPBACK}{port}", f"localhost{port}"):
            return False
        if environ.get("HTTP_ORIGIN") not in (None, f"http://{host}"):
            return False
        given = shift_path_info(environ) or ""
        return hmac.compare_digest(given.encode(), self.secret.encode())
