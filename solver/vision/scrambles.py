"""A ring or a rack as a scramble, with the game that its layout points to."""

from collections import Counter
from dataclasses import replace

import numpy as np

from solver.vision.glyphs import Glyph, centres_of, usual_height
from solver.vision.letters import PLAUSIBLE, SURE, Guess, read_patches
from solver.vision.patches import Patch, Spot, cut_patch
from solver.vision.picture import Picture
from solver.vision.racks import FEWEST_TILES, MOST_ROWS, Rack
from solver.vision.reading import Reading
from solver.vision.rings import Ring
from solver.vision.screening import looks_like_a_puzzle
from solver.vision.slots import Slots, find_slots

HIVE_RIM = 6
MOST_TILES = 30
# With no slots to vouch for them, fewer tiles in a row than this are as likely a logo or a menu.
FEWEST_TILES_ALONE = 4


def ring_reading(picture: Picture, ring: Ring) -> Reading | None:
    guesses = _read(picture, ring.glyphs)
    if ring.hub and not guesses[0].plausible:  # a shuffle button
        ring, guesses = replace(ring, hub=None), guesses[1:]
    if not looks_like_a_puzzle(guesses):
        return None
    if ring.hub:
        return _reading(guesses, game="spelling-bee" if len(ring.rim) == HIVE_RIM else "unscramble")
    return _reading(guesses, game="wordscapes")


def rack_reading(picture: Picture, rack: Rack, glyphs: list[Glyph], *, needs_slots: bool = False) -> Reading | None:
    slots = find_slots(picture, rack, glyphs)
    if slots:
        rack = _without_slots(rack, slots)
    elif needs_slots or not rack.on_tiles or len(rack.glyphs) < FEWEST_TILES_ALONE:
        return None
    if not 0 < len(rack.rows) <= MOST_ROWS or len(rack.glyphs) > MOST_TILES:
        return None
    tiles, placed = _read_rack(picture, rack, slots.placed if slots else [])
    if not looks_like_a_puzzle([guess for guess, glyph in tiles if glyph]):
        return None
    # A button in the tiles' own colours stands at the end of a row, and shows no letter.
    ends = {glyph for row in rack.rows for glyph in (row[0], row[-1])}
    guesses = [guess for guess, glyph in tiles if guess.plausible or glyph not in ends]
    # Some games leave a tile in the rack when its letter goes into a slot.
    if not (rack.is_full and Counter(guess.text for guess in placed) <= Counter(guess.text for guess in guesses)):
        guesses += placed
    if len(guesses) < FEWEST_TILES:
        return None
    if slots and len(slots) <= len(guesses) and not _one_slot_a_tile(rack, slots):
        return _reading(guesses, game="four-pics", length=len(slots))
    return _reading(guesses, game="unscramble")


def _without_slots(rack: Rack, slots: Slots) -> Rack:
    """The rack less the letters in the slots, and any scenery beyond them."""
    rows = rack.below(slots.centre).rows or rack.rows
    return Rack([kept for row in rows if (kept := [glyph for glyph in row if glyph not in slots.placed])])


def _read_rack(
    picture: Picture, rack: Rack, placed: list[Glyph]
) -> tuple[list[tuple[Guess, Glyph | None]], list[Guess]]:
    """Each tile with its glyph, and the placed letters. Gaps are looked at too, in case a letter was passed over."""
    height = usual_height(rack.glyphs)
    across = centres_of(rack.glyphs)[:, 0]
    patches, glyphs, needed = [], [], []
    for x, y, glyph in rack.places():
        patch = cut_patch(picture, Spot((x, y), height, glyph or rack.glyphs[0]))
        if patch and (glyph or (patch.in_style and patch.letter_sized)):
            patches.append(patch)
            glyphs.append(glyph)
            # Beyond the last column stand the buttons, whose icons may pass for letters.
            needed.append(PLAUSIBLE if across.min() - height < x < across.max() + height else SURE)
    guesses = read_patches(patches + [patch for patch in _cut(picture, placed) if patch])
    tiles = [
        (guess, glyph)
        for guess, glyph, least in zip(guesses, glyphs, needed, strict=False)
        if glyph or (guess.confidence > least and guess.text != "i")  # a bar in a gap is the edge of the next tile
    ]
    return tiles, [guess for guess in guesses[len(glyphs) :] if guess.plausible]


def _one_slot_a_tile(rack: Rack, slots: Slots) -> bool:
    """Whether the slots only mirror a single row of tiles, as in Anagrams, where shorter words count too."""
    if len(rack.rows) > 1 or len(slots) != len(rack.glyphs) + len(slots.placed):
        return False
    return all(np.abs(slots.boxes[:, 0] - glyph.x).min() < rack.pitch / 4 for glyph in rack.glyphs)


def _cut(picture: Picture, glyphs: list[Glyph]) -> list[Patch | None]:
    return [cut_patch(picture, Spot(glyph.blob.centre, usual_height(glyphs), glyph)) for glyph in glyphs]


def _read(picture: Picture, glyphs: list[Glyph]) -> list[Guess]:
    patches = _cut(picture, glyphs)
    guesses = iter(read_patches([patch for patch in patches if patch]))
    return [next(guesses) if patch else Guess("?", 0) for patch in patches]


def _reading(guesses: list[Guess], **rules: str | int) -> Reading:
    puzzle = {"kind": "scramble", **rules, "letters": "".join(guess.text for guess in guesses)}
    return Reading(puzzle, [index for index, guess in enumerate(guesses) if guess.doubtful])
