"""A paper in 18-point type, for which nothing is sure to fit and nothing stands side by side."""

from collections.abc import Sequence

from quizgen.render.layouts.base import Blank
from quizgen.render.layouts.pdf import PdfLayout
from quizgen.render.layouts.pieces import Piece

_TALL_MM = 1000  # so that Typst measures it
_BOX_GROWTH = 1.5


class LargePdfLayout(PdfLayout):
    zoom = 1.8

    def question(
        self, heading: str, points: str, stem: Piece, blanks: Sequence[Blank[Piece]], first: bool
    ) -> Piece:
        wider = [
            blank._replace(
                ask=blank.ask._replace(widths=[round(w * 2 * self.zoom) for w in blank.ask.widths]),
                box_mm=round(blank.box_mm * _BOX_GROWTH),
                room_mm=blank.room_mm if blank.ask.options else blank.room_mm or 0,
            )
            for blank in blanks
        ]
        return super().question(heading, points, stem._replace(mm=_TALL_MM), wider, first)

    def beside(self, before: Piece, aside: Piece, after: Piece) -> Piece:
        return self.joined([before, aside, after])


LARGE_LAYOUT = LargePdfLayout()
