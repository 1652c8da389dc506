from itertools import combinations

import pytest
from hypothesis import assume, given, settings, strategies as st

from printkit.errors import InputError
from printkit.impose import margins
from printkit.impose.grid import fill_sheets, plan_grid
from printkit.model.geometry import CARD_SIZES, PAPERS, Box, Size
from printkit.model.settings import Settings


@pytest.mark.parametrize(
    ("card", "paper", "counts"),
    [
        ("poker", "a4", [9, 9, 8]),
        ("poker", "letter", [9, 8, 6]),
        ("tarot", "a4", [4, 4, 4]),
        ("tarot", "letter", [4, 4, 4]),
    ],
)
def test_cards_a_sheet(card, paper, counts):
    grids = [plan_grid(CARD_SIZES[card], Settings(paper=paper, bleed=mm)) for mm in (0, 1, 3)]
    assert [len(grid.cells) for grid in grids] == counts


def test_an_exact_fit_loses_no_column():
    assert len(plan_grid(CARD_SIZES["poker"], Settings(paper="8x11in")).cells) == 9


def sizes(least, most):
    return st.builds(Size, st.floats(least, most), st.floats(least, most))


@settings(max_examples=300)
@given(
    paper=st.sampled_from(list(PAPERS.values())) | sizes(100, 500),
    card=st.sampled_from(list(CARD_SIZES.values())) | sizes(40, 150),
    bleed=st.just(0) | st.floats(0, 10),
    sides=st.sampled_from(["duplex", "single", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    count=st.integers(1, 300),
    stacked=st.booleans(),
)
def test_any_imposition_is_sound(paper, card, bleed, sides, flip, count, stacked):
    try:
        grid = plan_grid(card, Settings(paper=paper, bleed=bleed, sides=sides, flip=flip))
    except InputError:
        assume(False)
    sheets = fill_sheets(range(count), len(grid.cells), stacked)
    assert sorted(item for sheet in sheets for item in sheet) == list(range(count))
    assert all(0 < len(sheet) <= len(grid.cells) for sheet in sheets)
    assert (len(sheets) - 1) * len(grid.cells) < count

    filled = len(sheets[-1])
    backs = [grid.behind(cell) for cell in grid.cells]
    cuts = [*grid.cells, *backs] if grid.folded else grid.cells
    assert all(grid.page.box.inset(6.35).contains(box.inset(-bleed)) for box in (*cuts, *backs))
    assert all((box.width, box.height) == pytest.approx(card) for box in cuts)
    assert not any(a.inset(-bleed).overlaps(b.inset(-bleed)) for a, b in combinations(cuts, 2))

    inked = [margins.inked_box(grid, index, filled) for index in range(filled)]
    strips = margins.strips(grid)[:2]
    for box in (*inked, *map(grid.behind, inked)):
        assert not any(box.overlaps(strip) for strip in strips)
    for mark in (Box(*mark).inset(-0.05) for mark in margins.crop_marks(grid, filled)):
        assert not any(mark.overlaps(box) for box in (*inked, *strips))
