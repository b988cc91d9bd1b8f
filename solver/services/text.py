"""Users' text, made fit to store as a name or title."""

import re

# PostgreSQL refuses a NUL, UTF-8 cannot hold a lone surrogate, and no other control belongs on one line.
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(_UNFIT.sub(" ", text).split())
