import gzip
import lzma

import numpy as np
import pytest

from scripts.build_english import ALWAYS, build
from scripts.sources.wordnet import PARTS_OF_SPEECH

SCOWL, WORDNET = "usr/share/dict/scowl", "usr/share/wordnet"
SOURCES = {
    f"{SCOWL}/english-words.10": "b\ncat\ncat's\ncats\ngs\ninto\ngoosey\ngooselike\n",
    f"{SCOWL}/british-words.35": "café\ncat\ncolour\ngeese\ngoose\n",
    f"{SCOWL}/english-words.70": "qi\ntpyo\n",
    f"{SCOWL}/english-words.95": "obscure\n",
    f"{SCOWL}/english-abbreviations.20": "app\netc\n",
    f"{SCOWL}/english-upper.35": "Qi\nParis\n",
    "word-list/words.txt": "app\nparis\nqi\nvlog\nvlogged\nzzxjoanw\n",
    "en_GB.txt": "laggy\nhttps\nnotre\n",
    f"{WORDNET}/data.noun": (
        "  1 The licence\n"
        '00000001 05 n 01 cat 0 000 | a pet that hunts a goose; "the cat sat"\n'
        "00000002 05 n 01 goose 0 000 | a bird\n"
        "00000003 18 n 01 Qi 0 000 | a dynasty\n"
    ),
    f"{WORDNET}/index.noun": "cat n 1 0 1 0 00000001\ngoose n 1 0 1 0 00000002\nqi n 1 0 1 0 00000003\n",
    f"{WORDNET}/noun.exc": "geese goose\n",
    f"{WORDNET}/cntlist.rev": "cat%1:05:00:: 1 18\n",
}
WEBSTER = """Into \\In"to\\, prep. [In + to.]
   To the inside of; as, into the house.
   [1913 Webster]

Goosey \\Goos"ey\\, a.
   Added by a later editor.
   [PJC]
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("english")
    names = [name for part in PARTS_OF_SPEECH for name in (f"data.{part}", f"index.{part}", f"{part}.exc")]
    for name, text in ({f"{WORDNET}/{name}": "" for name in names} | SOURCES).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / "usr/share/dictd").mkdir()
    (folder / "usr/share/dictd/gcide.dict.dz").write_bytes(gzip.compress(WEBSTER.encode()))
    build(folder, folder)
    return folder


def words_in(folder):
    return lzma.decompress((folder / "words.txt.xz").read_bytes()).decode().split()[1:]


def test_rare_short_and_new_words_must_be_confirmed_and_a_check_alone_adds_none(built):
    words = " ".join(word for word in words_in(built) if word not in ALWAYS)
    assert words == "app cafe cat cats colour geese goose gooselike goosey into laggy qi vlog vlogged"


def test_the_signals_stand_in_the_order_of_the_words(built):
    words, signals = words_in(built), np.load(built / "signals.npz")
    geese, colour = words.index("geese"), words.index("colour")
    assert words[geese + signals["to_base"][geese]] == "goose"
    assert [signals[name][colour] for name in ("level", "american", "british")] == [35, False, True]


def test_definitions_leave_out_examples_names_and_what_webster_did_not_write(built):
    assert gzip.decompress((built / "definitions.tsv.gz").read_bytes()).decode().splitlines() == [
        "cat\t(noun) a pet that hunts a goose\t",
        "cats\t\tcat",
        "geese\t\tgoose",
        "goose\t(noun) a bird\t",
        "gooselike\tgoose + -like; goose: (noun) a bird\t",
        "into\t(prep) to the inside of\t",
    ]
