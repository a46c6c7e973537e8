"""What an instructor may choose about the look of a paper."""

from msgspec import Struct

RULED_MM = 8  # from one line to the next


class Style(Struct, frozen=True, omit_defaults=True):
    instructions: str = ""  # prose
    form_link: str = ""
    due: str = ""  # 2026-10-05 17:00:00, perhaps with an offset or a place
    cover: bool = False
    glossary: bool = True
    lines: dict[int, int] = {}  # of room to work or write in, by question number
    new_pages: tuple[int, ...] = ()  # the numbers of the questions that start one
    large: bool = False

    @property
    def may_be_squeezed(self) -> bool:
        """Whether room can be given up to save a sheet."""
        return not (self.cover or self.lines or self.new_pages or self.large)
