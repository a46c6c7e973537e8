"""What an instructor may choose about the look of a paper."""

from msgspec import Struct


class Style(Struct, frozen=True, omit_defaults=True):
    instructions: str = ""  # prose
    cover: bool = False
    glossary: bool = True
    room_mm: dict[int, int] = {}  # to work or write in, by question number
    new_pages: tuple[int, ...] = ()  # the numbers of the questions that start one
    large: bool = False
