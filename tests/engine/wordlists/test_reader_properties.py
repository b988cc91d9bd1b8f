import gzip

import orjson
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.engine.alphabet import LANGUAGES, fold, is_folded_word, spelling
from solver.engine.wordlists import WordList, WordListError, read_word_list

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

words = st.text("abdeinorstwéñ", min_size=1, max_size=8) | st.sampled_from(
    ["word", "words", "count", "list", "note", "the", "a", "true", "null", "nan", "e"]
)
phrases = st.lists(words, min_size=1, max_size=4).map(" ".join)
counts = st.integers(0, 10**9).map(float) | st.floats(-1e6, 1e6).map(lambda count: round(count, 3))
definitions = st.text('ab ,;:"#=1(', max_size=20).map(lambda text: " ".join(text.split()))
fragments = st.sampled_from(
    [
        *"\n\n\n\t,;|:=\"'[]{}#/-.•\r\0\ud800\ufeff\u0301²İ",
        " ",
        "  ",
        " - ",
        "1",
        "2.",
        "7,5",
        "cat",
        "DOG",
        "word",
    ]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 5) | words | phrases,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=4),
)


@st.composite
def word_lists(draw):
    entries = draw(st.lists(words | phrases, min_size=1, max_size=12, unique=True))

    def column(cells):
        return draw(st.none() | st.lists(cells, min_size=len(entries), max_size=len(entries)))

    meanings = column(definitions)
    return WordList("es", entries, column(counts), meanings if any(meanings or ()) else None)


def check_outcome(source, language):
    """Either a refusal or a sound list, and nothing that a database could not store."""
    try:
        word_list, report = read_word_list(source, language=language)
    except WordListError as error:
        texts = [str(error)]
    else:
        assert len(set(word_list.words)) == len(word_list) == report.word_count > 0
        assert all(is_folded_word(fold(word, language)) for word in word_list.words)
        assert all(spelling(word, language) == word for word in word_list.words)
        assert {len(column or word_list) for column in (word_list.counts, word_list.definitions)} == {len(word_list)}
        assert WordList.from_bytes(word_list.to_bytes()) == word_list
        texts = [report.to_dict(), word_list.definitions]
    assert rb"\u0000" not in orjson.dumps(texts).replace(rb"\\", b"")


@seeded
@given(st.lists(fragments, max_size=40).map("".join) | st.text(), st.sampled_from(sorted(LANGUAGES)))
def test_any_text_gives_a_sound_list_or_a_refusal(text, language):
    check_outcome(text, language)


@seeded
@given(json_values)
def test_any_json_gives_a_sound_list_or_a_refusal(value):
    check_outcome(orjson.dumps(value).decode(), "en")


@seeded
@given(st.sampled_from([b"", b"PK\x03\x04", b"\x1f\x8b", b"\xff\xfe", b"\xfd7zXZ\0", b"BZh91AY"]), st.binary())
def test_any_bytes_give_a_sound_list_or_a_refusal(start, rest):
    check_outcome(start + rest, "en")


@seeded
@given(word_lists())
@example(WordList("es", ["ice cream"]))
def test_a_download_reads_back_as_the_same_list(word_list):
    assert read_word_list(word_list.to_text().encode(), language="es")[0] == word_list


@seeded
@given(
    entries=st.lists(words, min_size=1, max_size=30, unique=True),
    separator=st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n ", ",", ", ", ";", "\t", " ", "   ", ",\n"]),
    marker=st.sampled_from(["", "", "{}. ", "• "]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    pack=st.sampled_from([bytes, gzip.compress]),
)
def test_no_word_is_lost_however_a_list_of_single_words_is_saved(entries, separator, marker, case, encoding, pack):
    text = separator.join(marker.format(number) + case(word) for number, word in enumerate(entries, 1))
    assert read_word_list(pack(text.encode(encoding)), language="es")[0].words == entries
