"""The server leaves a large body with its client until the site has checked who sends it, and to where."""

from django.http import HttpRequest

from solver.units import KB, MB

# For the boundaries and short fields around a file that is exactly at its limit.
FORM_MARGIN = 64 * KB
# Room for the longest `words` that a puzzle may have.
MAX_PUZZLE_BYTES = 16 * MB
# The server's function in the WSGI environment. It takes a limit, and returns the body's size or one past the limit.
RECEIVER = "wordsite.receive_body"


def receive_body(request: HttpRequest, limit: int) -> bool:
    """Call before reading the body. False if it is over the limit, and then it must not be read."""
    if receive := request.META.get(RECEIVER):
        request.META["CONTENT_LENGTH"] = str(receive(limit))
    return int(request.META.get("CONTENT_LENGTH") or 0) <= limit
