"""A paper in 18-point type, for which nothing is sure to fit and nothing stands side by side."""

from collections.abc import Sequence

from quizgen.render.layouts.base import Blank
from quizgen.render.layouts.pdf import PdfLayout
from quizgen.render.layouts.pieces import Piece

_TALL_MM = 1000  # so that Typst measures it
_GROWTH = 1.5  # of boxes, and of the room to work
_GAP_MM = 3


class LargePdfLayout(PdfLayout):
    zoom = 1.8

    def question(
        self, heading: str, points: str, stem: Piece, blanks: Sequence[Blank[Piece]], first: bool
    ) -> Piece:
        wider = [
            blank._replace(
                ask=blank.ask._replace(widths=[round(w * 2 * self.zoom) for w in blank.ask.widths]),
                box_mm=round(blank.box_mm * _GROWTH),
                room_mm=_room(blank),
            )
            for blank in blanks
        ]
        return super().question(heading, points, stem._replace(mm=_TALL_MM), wider, first)

    def beside(self, before: Piece, aside: Piece, after: Piece) -> Piece:
        return self.joined([before, aside, after])


def _room(blank: Blank[Piece]) -> int | None:
    """The box goes below the ask, which needs the whole line."""
    if blank.room_mm is None:
        return None if blank.ask.options else _GAP_MM
    return round(blank.room_mm * _GROWTH)


LARGE_LAYOUT = LargePdfLayout()
