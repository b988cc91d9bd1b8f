"""Reads Webster's dictionary of 1913, which is in the public domain, out of the GNU dictionary that extends it.

Each paragraph there ends with its source. Only those that are Webster's alone are taken.
"""

import gzip
import re
from pathlib import Path

_SOURCE = "1913 Webster"
_SOURCES = re.compile(r"(?m)^ *\[([^][]*(?:Webster|WordNet|PJC|Century)[^][]*)\]")
_PARTS = {"n": "noun", "v": "verb", "a": "adj"}
_HEADING = re.compile(r"([A-Z][a-z]+) \\[^\\]+\\(?: \([^)]*\))?,? (n|v|a|adv|prep|pron|conj|interj)\.")
_BRACKETS = re.compile(r"\[[^][]*\]")
# What stands before the definition: more grammar, a sense's number, a subject such as `(Bot.)`.
_LABELS = re.compile(r"^(?:\s|[.,;&]|[a-z]{1,4}\.|\d\.|\([^)]*\))*")
_END = re.compile(r"; as,|; --|: --|\.(?:\s|$)")
_LONGEST = 160


def read_definitions(path: Path) -> dict[str, str]:
    """Each headword's first meaning that is not obsolete, as `(noun) …`."""
    definitions: dict[str, str] = {}
    for entry in re.split(r"\n\n(?=\S)", gzip.decompress(path.read_bytes()).decode("latin-1")):
        if not (heading := _HEADING.match(entry)):
            continue
        first, *later = entry[heading.end() :].split("\n\n")
        for paragraph in [first, *(sense for sense in later if re.match(r" *\d\. ", sense))]:
            sources = _SOURCES.findall(paragraph)
            if set(sources) == {_SOURCE} and "[Obs" not in paragraph and (meaning := _first_sentence(paragraph)):
                definitions.setdefault(heading[1].lower(), f"({_PARTS.get(heading[2], heading[2])}) {meaning}")
    return definitions


def _first_sentence(text: str) -> str:
    for _ in range(3):  # they nest
        text = _BRACKETS.sub("", text)
    text = _LABELS.sub("", " ".join(text.split()))
    sentence = " ".join(re.sub("[{}]", "", _END.split(text)[0]).split())
    while len(sentence) > _LONGEST and ";" in sentence:
        sentence = sentence.rpartition(";")[0]
    # What is left of markup, or of a sentence cut at an abbreviation, is not worth showing.
    if not re.fullmatch(r"[A-Z][A-Za-z ,;'-]{4,}[a-z]", sentence) or sentence.startswith(("See ", "Same as ")):
        return ""
    return sentence[0].lower() + sentence[1:]
