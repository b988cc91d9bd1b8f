import gzip

import pytest

from scripts.build_english import build
from scripts.english.wordnet import PARTS_OF_SPEECH

SOURCES = {
    "scowl/english-words.10": "b\ncat\ncat's\ncats\ngs\n",
    "scowl/british-words.35": "café\ncat\ngeese\ngoose\n",
    "scowl/english-words.70": "qi\ntypo\n",
    "scowl/english-words.95": "obscure\n",
    "scowl/english-abbreviations.20": "app\netc\n",
    "scowl/english-upper.35": "Qi\nParis\n",
    "game.txt": "app\nobscure\nparis\nqi\nplayed\n",
    "wordnet/data.noun": (
        "  1 The licence\n"
        '00000001 05 n 01 cat 0 000 | a pet that hunts a goose; "the cat sat"\n'
        "00000002 05 n 01 goose 0 000 | a bird\n"
        "00000003 18 n 01 Qi 0 000 | a dynasty\n"
    ),
    "wordnet/index.noun": "cat n 1 0 1 0 00000001\ngoose n 1 0 1 0 00000002\nqi n 1 0 1 0 00000003\n",
    "wordnet/noun.exc": "geese goose\n",
    "wordnet/cntlist.rev": "cat%1:05:00:: 1 18\n",
}


@pytest.fixture
def built(tmp_path):
    empty = {
        f"wordnet/{name}": "" for part in PARTS_OF_SPEECH for name in (f"data.{part}", f"index.{part}", f"{part}.exc")
    }
    for name, text in (empty | SOURCES).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    build(tmp_path / "scowl", tmp_path / "wordnet", tmp_path / "game.txt", tmp_path)
    return lambda name: [
        line.split("\t") for line in gzip.decompress((tmp_path / name).read_bytes()).decode().splitlines()
    ]


def test_rare_and_short_words_need_the_game_list_which_adds_none_of_its_own(built):
    assert [row[:4] for row in built("english.tsv.gz")] == [
        ["word", "base", "level", "name"],
        ["a", "", "10", "0"],
        ["app", "", "80", "1"],
        ["cafe", "", "35", "0"],
        ["cat", "", "10", "0"],
        ["cats", "cat", "10", "0"],
        ["geese", "goose", "35", "0"],
        ["goose", "", "35", "0"],
        ["i", "", "10", "0"],
        ["qi", "", "70", "1"],
    ]


def test_definitions_leave_out_examples_and_names(built):
    assert built("definitions.tsv.gz") == [
        ["cat", "(noun) a pet that hunts a goose", ""],
        ["cats", "", "cat"],
        ["geese", "", "goose"],
        ["goose", "(noun) a bird", ""],
    ]
