"""The search for sets of words that use every tile.

Words with the same letters form a group, and a group's letters are a set of tiles: the lowest ones of each letter's
run of tiles. The tiles left are kept in that form too, so a group fits when it has no tile outside them.

Groups are ranked by their likeliest word. Each in turn is taken as a phrase's least likely group, so phrases of
common words come first. The other groups follow in the order of their rarest letter, whose tiles are the lowest:
the next group must hold the rarest letter left, and the last group is looked up. No phrase is met twice.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.bits import bit_count, lowest_bit, unsigned
from solver.engine.kernels.compiler import Array, kernel, step
from solver.engine.kinds.phrase.kernel_shortlist import ROW_WIDTH, Groups, Shortlist, offer_phrases
from solver.engine.limits import MAX_PHRASE_LETTERS, MAX_PHRASE_WORDS

_LEVEL = np.dtype(
    [
        ("left", np.int64),
        ("next", np.int64),  # The span of the pool that this word still has to try...
        ("stop", np.int64),
        ("pool_end", np.int64),  # ...and the end of the groups that later words may use.
    ]
)
_CANDIDATE = np.dtype([("tiles", np.int64), ("group", np.int32), ("rank", np.int32)])
_SPREAD = 0x1E3779B97F4A7C15
_FIT_WORK = 8


class _Search(NamedTuple):
    groups: Groups
    runs: Array  # For each tile, all the tiles of its letter.
    table: Array
    pool: Array
    levels: Array
    chosen: Array
    open_slots: Array  # For each length, how many more words may have it.
    word_count: int


@kernel
def search(
    groups: Groups, by_rank: Array, runs: Array, slots: Array, max_words: int, room: int, budget: int
) -> tuple[Array, int, int, int]:
    """The best `room` phrases as shortlist rows, how many are shown and hidden in all, and the budget left.

    Groups stand in the order of their lowest tile, then of their rank. `slots` are the words' lengths, if given.
    """
    group_count = len(groups.tiles)
    table_size = 16
    while table_size < 8 * group_count:
        table_size *= 2
    state = _Search(
        groups,
        runs,
        np.full(table_size, -1, np.int32),
        np.empty(group_count * MAX_PHRASE_WORDS + 1, _CANDIDATE),
        np.empty(MAX_PHRASE_WORDS, _LEVEL),
        np.empty(MAX_PHRASE_WORDS, np.int64),
        np.full(MAX_PHRASE_LETTERS + 1, 0 if len(slots) else max_words, np.int64),
        max_words,
    )
    rows = np.empty((room + 1, ROW_WIDTH), np.int32)
    shortlist = Shortlist(rows, np.zeros(3, np.int64), slots, np.empty((2, MAX_PHRASE_WORDS), np.int64))
    budget = _search(state, shortlist, by_rank, budget)
    listed, shown, hidden = shortlist.counts[0], shortlist.counts[1], shortlist.counts[2]
    return rows[:listed], shown, hidden, budget


@step
def _search(state: _Search, shortlist: Shortlist, by_rank: Array, budget: int) -> int:
    for length in shortlist.slots:
        state.open_slots[length] += 1
    for rank, group in enumerate(by_rank):
        tiles, candidate = state.groups.tiles[group], state.pool[group]
        candidate["tiles"], candidate["group"], candidate["rank"] = tiles, group, rank
        state.table[_place(state, tiles)] = group
    longest = 0
    for rank, group in enumerate(by_rank):
        longest = max(longest, bit_count(state.groups.tiles[group]))
        budget = _complete(state, shortlist, group, rank, longest, budget)
    return budget


@step
def _complete(state: _Search, shortlist: Shortlist, first: int, rank: int, longest: int, budget: int) -> int:
    """Finds the phrases whose least likely group is `first`. No group up to its rank is longer than `longest`."""
    top = state.levels[0]
    top["left"], top["next"], top["stop"] = (1 << len(state.runs)) - 1, first, first + 1
    top["pool_end"] = len(state.groups.tiles)
    depth = 0
    while (budget >= 0) & (depth >= 0):
        level = state.levels[unsigned(depth)]
        words_left = state.word_count - depth - 1
        shortest = bit_count(level["left"]) - words_left * longest
        position = _next_fit(state, level["next"], level["stop"], level["left"], rank, shortest)
        budget -= (position - level["next"]) // 4 + _FIT_WORK
        if position == level["stop"]:
            depth -= 1
            if depth >= 0:
                state.open_slots[bit_count(state.groups.tiles[state.chosen[depth]])] += 1
            continue
        level["next"] = position + 1
        tiles, group = state.pool[unsigned(position)]["tiles"], state.pool[unsigned(position)]["group"]
        state.chosen[unsigned(depth)] = group
        left, size = _without(state.runs, level["left"], tiles), 0
        if left and words_left > 1:
            state.open_slots[bit_count(tiles)] -= 1
            budget -= _descend(state, depth + 1, position if depth else 0, level["pool_end"], left, rank)
            depth += 1
        elif left and words_left:
            budget -= _FIT_WORK
            last = state.chosen[unsigned(depth + 1)] = state.table[_place(state, left)]
            if last >= (group if depth else 0) and state.pool[last]["rank"] <= rank:
                size = depth + 2
        elif not left:
            size = depth + 1
        if size and (not len(shortlist.slots) or size == state.word_count):
            budget -= offer_phrases(shortlist, state.groups, state.chosen[:size], budget)
    return budget


@step
def _next_fit(state: _Search, position: int, stop: int, left: int, rank: int, shortest: int) -> int:
    while position < stop:
        candidate = state.pool[unsigned(position)]
        if candidate["rank"] > rank:
            return stop
        length = bit_count(candidate["tiles"])
        if (candidate["tiles"] & ~left == 0) & (length >= shortest) & (state.open_slots[unsigned(length)] != 0):
            return position
        position += 1
    return stop


@step
def _descend(state: _Search, depth: int, start: int, end: int, left: int, rank: int) -> int:
    """Readies a level to try the groups that hold the rarest letter left. Returns the work done."""
    level, work = state.levels[unsigned(depth)], _FIT_WORK
    rarest = lowest_bit(left)
    start = _first_from(state.pool, start, end, rarest)
    if state.word_count - depth > 2:
        # Several levels will read these groups, so it pays to copy those that fit.
        work += (end - start) // 2
        start, end = end, _copy_fitting(state, start, end, left, rank)
    level["left"], level["next"], level["pool_end"] = left, start, end
    level["stop"] = _first_from(state.pool, start, end, rarest + 1)
    return work


@step
def _copy_fitting(state: _Search, start: int, end: int, left: int, rank: int) -> int:
    """The copies follow `end`. Returns where they end."""
    kept = end
    for position in range(start, end):
        candidate, copy = state.pool[unsigned(position)], state.pool[unsigned(kept)]
        tiles, group, its_rank = candidate["tiles"], candidate["group"], candidate["rank"]
        copy["tiles"], copy["group"], copy["rank"] = tiles, group, its_rank
        kept += (tiles & ~left == 0) & (its_rank <= rank) & (state.open_slots[unsigned(bit_count(tiles))] > 0)
    return kept


@step
def _first_from(pool: Array, start: int, end: int, tile: int) -> int:
    """The first position whose group has no tile below this one."""
    while start < end:
        middle = (start + end) >> 1
        if lowest_bit(pool[unsigned(middle)]["tiles"]) < tile:
            start = middle + 1
        else:
            end = middle
    return start


@step
def _without(runs: Array, left: int, tiles: int) -> int:
    while tiles:
        run = runs[unsigned(lowest_bit(tiles))]
        left = left & ~run | ((left & run) >> bit_count(tiles & run)) & run
        tiles &= ~run
    return left


@step
def _place(state: _Search, tiles: int) -> int:
    """Where the hash table has the group with these tiles, or the empty place where it would go."""
    last = len(state.table) - 1
    place = (tiles * _SPREAD >> 36) & last
    while state.table[unsigned(place)] >= 0 and state.groups.tiles[unsigned(state.table[unsigned(place)])] != tiles:
        place = (place + 1) & last
    return place
