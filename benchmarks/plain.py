"""The usual Python solutions, as yardsticks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ALL = [*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1)]
_WORD = ""

Cell = tuple[int, int]


def dict_trie(words: Iterable[str]) -> dict:
    root: dict = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[_WORD] = word
    return root


def search_grid(rows: Sequence[str], trie: dict, directions: list[Cell], *, prune: bool) -> dict[str, list[Cell]]:
    """Depth first, with a path for each word. To `prune` is to delete what is found, which uses the trie up."""
    free = {(row, column): letter for row, letters in enumerate(rows) for column, letter in enumerate(letters)}
    around = {
        (row, column): [cell for down, across in directions if (cell := (row + down, column + across)) in free]
        for row, column in free
    }
    found: dict[str, list[Cell]] = {}
    path: list[Cell] = []

    def visit(cell: Cell, parent: dict) -> None:
        letter, free[cell] = free[cell], None
        node = parent[letter]
        path.append(cell)
        if _WORD in node and node[_WORD] not in found:
            found[node.pop(_WORD) if prune else node[_WORD]] = path.copy()
        for neighbour in around[cell]:
            if free[neighbour] in node:
                visit(neighbour, node)
        path.pop()
        free[cell] = letter
        if prune and not node:
            del parent[letter]

    for cell, letter in free.items():
        if letter in trie:
            visit(cell, trie)
    return found


def by_sorted_letters(words: Iterable[str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for word in words:
        index["".join(sorted(word))].append(word)
    return dict(index)


def unscramble(letters: str, index: dict[str, list[str]]) -> list[str]:
    """Looks every choice of two or more tiles up, longest first."""
    tiles = sorted(letters)
    return [
        word
        for length in range(len(tiles), 1, -1)
        for choice in set(combinations(tiles, length))
        for word in index.get("".join(choice), ())
    ]


def fill_slots(letters: str, slots: int, words: set[str]) -> set[str]:
    return words.intersection(map("".join, permutations(letters, slots)))
