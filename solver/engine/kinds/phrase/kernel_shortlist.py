"""Counting every phrase, and keeping the best few in fixed memory.

A row is a phrase's cost, then its word numbers in the order they are shown, then -1s. Rows compare from left to
right. The shortlist is a heap with the worst row on top, and the row after the heap is for the phrase in hand.
"""

from typing import NamedTuple

from solver.engine.kernels.bits import bit_count, unsigned
from solver.engine.kernels.compiler import Array, step
from solver.engine.limits import MAX_PHRASE_WORDS

ROW_WIDTH = 1 + MAX_PHRASE_WORDS
_LISTED, _SHOWN, _HIDDEN = range(3)
_ROW_WORK = 12
# The search stops here, so that no count or total overflows.
_MOST_COUNTED = 1 << 40


class Groups(NamedTuple):
    tiles: Array
    counts: Array  # For each set of wanted texts and each group: its words that hold none of them, all and shown.
    starts: Array  # Where each group's shown words start in `words` and `costs`, cheapest first.
    words: Array
    costs: Array
    texts_held: Array  # For each of `words`, a bit for each wanted text that it holds.


class Shortlist(NamedTuple):
    rows: Array
    counts: Array
    slots: Array
    scratch: Array


@step
def offer_phrases(shortlist: Shortlist, groups: Groups, chosen: Array, budget: int) -> int:
    """Counts the phrases with one word from each chosen group, and keeps the good ones. Returns the work done."""
    shown = _count(shortlist, groups, chosen)
    work = _keep_cheapest(shortlist, groups, chosen, budget if shown > 0 else -1)
    return budget + 1 if shown < 0 else work


@step
def _count(shortlist: Shortlist, groups: Groups, chosen: Array) -> int:
    """Returns how many are shown, or -1 if they are too many to count."""
    every = shown = most = 0
    # Inclusion and exclusion: all phrases, less those that lack one wanted text, plus those that lack two...
    for lacked in range(len(groups.counts)):
        all_lacking, shown_lacking = _count_phrases(groups.counts[lacked], chosen, shortlist.scratch[0])
        sign = 1 - 2 * (bit_count(lacked) & 1)
        every, shown, most = every + sign * all_lacking, shown + sign * shown_lacking, max(most, all_lacking)
    fits = most + shortlist.counts[_SHOWN] + shortlist.counts[_HIDDEN] <= _MOST_COUNTED
    shortlist.counts[_SHOWN] += fits * shown
    shortlist.counts[_HIDDEN] += fits * (every - shown)
    return shown if fits else -1


@step
def _keep_cheapest(shortlist: Shortlist, groups: Groups, chosen: Array, budget: int) -> int:
    twins, picks = shortlist.scratch[0], shortlist.scratch[1]
    room, every_text = len(shortlist.rows) - 1, len(groups.counts) - 1
    work, settled, is_done = len(chosen) * len(groups.counts), 0, room == 0
    while (not is_done) & (work <= budget):
        cost = held = 0
        for index, group in enumerate(chosen):
            if index >= settled:
                picks[index] = picks[twins[index]] if twins[index] >= 0 else groups.starts[unsigned(group)]
            cost += groups.costs[unsigned(picks[index])]
            held |= groups.texts_held[unsigned(picks[index])]
        work += len(chosen)
        if shortlist.counts[_LISTED] < room or cost <= shortlist.rows[0, 0]:
            if held == every_text:
                _write_row(shortlist, groups, chosen, picks, cost)
                work += _ROW_WORK * _push(shortlist)
            settled = len(chosen)
        else:
            # The later picks were at their cheapest, so the last pick that was moved has gone too far.
            settled -= 1
        while settled > 0 and picks[settled - 1] + 1 == groups.starts[unsigned(chosen[settled - 1] + 1)]:
            settled -= 1
        is_done = settled <= 0
        picks[max(settled - 1, 0)] += 1
    return work


@step
def _count_phrases(counts: Array, chosen: Array, twins: Array) -> tuple[int, int]:
    """All and shown, or some number past _MOST_COUNTED. `twins` learns where each group was chosen before."""
    every = shown = 1
    for index, group in enumerate(chosen):
        twins[index], repeats = -1, 0
        for earlier in range(index):
            if chosen[earlier] == group:
                twins[index], repeats = earlier, repeats + 1
        # Order makes no new phrase, so a group used k times gives the multisets of k of its words.
        if every <= _MOST_COUNTED:
            every *= counts[unsigned(group), 0] + repeats
            shown *= counts[unsigned(group), 1] + repeats
            if repeats:
                every, shown = every // (repeats + 1), shown // (repeats + 1)
    return every, shown


@step
def _write_row(shortlist: Shortlist, groups: Groups, chosen: Array, picks: Array, cost: int) -> None:
    row, slots = shortlist.rows[-1], shortlist.slots
    row[0] = cost
    for column in range(1, ROW_WIDTH):
        row[column] = -1
    for index, group in enumerate(chosen):
        word, length = groups.words[unsigned(picks[index])], bit_count(groups.tiles[unsigned(group)])
        # Insertion in alphabetical order, among the slots of the word's length if there are slots.
        for slot in range(len(chosen)):
            fits = not len(slots) or slots[slot] == length
            if word >= 0 and fits and not 0 <= row[slot + 1] <= word:
                word, row[slot + 1] = row[slot + 1], word


@step
def _push(shortlist: Shortlist) -> int:
    """Puts the phrase in hand into the heap if it belongs there. Returns how many rows were handled."""
    rows, listed, in_hand = shortlist.rows, shortlist.counts[_LISTED], len(shortlist.rows) - 1
    moved = 1
    if listed < in_hand:
        shortlist.counts[_LISTED] += 1
        place = listed
        while place and _precedes(rows, (place - 1) // 2, in_hand):
            _move(rows, (place - 1) // 2, place)
            place, moved = (place - 1) // 2, moved + 1
    elif _precedes(rows, in_hand, 0):
        place = 0
        while 2 * place + 1 < listed:
            left = 2 * place + 1
            worse = left + 1 if left + 1 < listed and _precedes(rows, left, left + 1) else left
            if not _precedes(rows, in_hand, worse):
                break
            _move(rows, worse, place)
            place, moved = worse, moved + 1
    else:
        return moved
    _move(rows, in_hand, place)
    return moved


@step
def _precedes(rows: Array, one: int, other: int) -> bool:
    column = 0
    while column < ROW_WIDTH - 1 and rows[unsigned(one), column] == rows[unsigned(other), column]:
        column += 1
    return bool(rows[unsigned(one), column] < rows[unsigned(other), column])


@step
def _move(rows: Array, source: int, target: int) -> None:
    for column in range(ROW_WIDTH):
        rows[unsigned(target), column] = rows[unsigned(source), column]
