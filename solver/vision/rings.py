"""Wheels and hives: like glyphs evenly spaced round a circle."""

from dataclasses import dataclass

import numpy as np

from solver.vision.glyphs import Glyph, boldest_alone, centres_of, is_crowded, same_colour, usual_height
from solver.vision.picture import Array

SIZES = range(10, 2, -1)
# A J or a Q may hang below the other capitals.
LIKE_HEIGHT = 1.35
LIKE_HEIGHT_INVERTED = 1.2
# The circle's radius in letter heights.
RADIUS = (0.9, 6.5)
# How far a letter may stand from its place, in radii.
SLACK = 0.17
MOST_TRIED = 80
FEWEST_ROUND_HUB = 6
# So few letters often form a ring by chance, so they must also stand upright and well clear of others.
EASILY_CHANCE = 4


@dataclass(frozen=True)
class Ring:
    rim: list[Glyph]  # clockwise from the top
    hub: Glyph | None
    error: float  # how far the worst letter is from its place, in radii

    @property
    def glyphs(self) -> list[Glyph]:
        return [self.hub, *self.rim] if self.hub else self.rim


def find_rings(glyphs: list[Glyph]) -> list[Ring]:
    lone = boldest_alone(glyphs, MOST_TRIED)
    rings: dict[frozenset[Glyph], Ring] = {}
    for seed in lone:
        like = [glyph for glyph in lone if _same_lettering(seed, glyph) or _is_picked(glyph, seed)]
        for rim, error in _polygons(seed, like):
            if frozenset(rim) not in rings and (ring := _as_ring(rim, error, like, lone)):
                rings[frozenset(rim)] = ring
    return [ring for ring in rings.values() if not is_crowded(ring.glyphs, glyphs)]


def _is_picked(glyph: Glyph, other: Glyph) -> bool:
    """Whether the two could be of one wheel in mid-swipe, when the picked letters swap dark for light."""
    return (
        glyph.blob.dark != other.blob.dark
        and 1 / LIKE_HEIGHT_INVERTED < glyph.height / other.height < LIKE_HEIGHT_INVERTED
        and 1 / 3 < glyph.blob.contrast / other.blob.contrast < 3
    )


def _same_lettering(first: Glyph, second: Glyph) -> bool:
    """The paper is left out of it, since many wheels let the scenery show through."""
    return (
        first.blob.dark == second.blob.dark
        and 1 / LIKE_HEIGHT < first.height / second.height < LIKE_HEIGHT
        and same_colour(first.ink, second.ink)
    )


def _points(glyphs: list[Glyph]) -> Array:
    """Centres as complex numbers, so that a turn is a multiplication."""
    return np.asarray(centres_of(glyphs) @ (1, 1j))


def _polygons(seed: Glyph, like: list[Glyph]) -> list[tuple[list[Glyph], float]]:
    """Regular polygons of the `like` glyphs that run clockwise from `seed` through one of its neighbours."""
    points = _points(like)
    start = complex(seed.x, seed.y)
    nearest = points[np.argsort(abs(points - start))[1:5]]
    polygons = []
    for size in (size for size in SIZES if size <= len(like)):
        turns = np.exp(2j * np.pi * np.arange(size) / size)
        for spoke in (nearest - start) / (turns[1] - 1):
            corners = start - spoke + spoke * turns
            chosen = abs(corners[:, None] - points).argmin(axis=1)
            if len(set(chosen)) < size or abs(points[chosen] - corners).max() > 3 * SLACK * abs(spoke):
                continue
            offsets = points[chosen] - points[chosen].mean()
            spoke = (offsets / turns).mean()
            error = float(abs(offsets - spoke * turns).max() / abs(spoke))
            if error < SLACK:
                polygons.append(([like[index] for index in chosen], error))
    return polygons


def _as_ring(rim: list[Glyph], error: float, like: list[Glyph], lone: list[Glyph]) -> Ring | None:
    points = _points(rim)
    centre = points.mean()
    radius, height = abs(points - centre).mean(), usual_height(rim)
    if not RADIUS[0] < radius / height < RADIUS[1]:
        return None
    hubs = [glyph for glyph in lone if len(rim) >= FEWEST_ROUND_HUB and _is_hub(glyph, rim[0], centre, radius)]
    bearings = np.angle((points - centre) * 1j)
    rivals = [g for g in like if g not in rim and not g.solid and any(_same_lettering(g, own) for own in rim)]
    others = abs(_points(rivals) - centre)
    others = others[others > SLACK * radius]  # in the middle is a hub or a shuffle button
    if len(rim) <= EASILY_CHANCE:
        upright = min(abs(bearings).min(), np.pi - abs(bearings).max()) < 0.2
        # Any three keys of a keyboard make a ring, with the next keys at twice its radius.
        clearance = 2.3 if all(glyph.tile and glyph.tile.height < 2 * radius for glyph in rim) else 1.7
        if not upright or (others < clearance * radius).any():
            return None
    # Like letters in or close around the circle mean that it is part of some other layout.
    if (others < 1.3 * radius).any():
        return None
    top = int(abs(bearings - 0.1).argmin())
    return Ring(rim[top:] + rim[:top], hubs[0] if hubs else None, error)


def _is_hub(glyph: Glyph, on_rim: Glyph, centre: complex, radius: float) -> bool:
    """A letter in the middle is as bold as the rest, or in a cell like theirs. A shuffle button is neither."""
    if abs(complex(glyph.x, glyph.y) - centre) > SLACK * radius or not 0.7 < glyph.height / on_rim.height < 1.8:
        return False
    in_cells = any(tile and tile.height < 1.4 * radius for tile in (glyph.tile, on_rim.tile))
    return in_cells or same_colour(glyph.ink, on_rim.ink)
