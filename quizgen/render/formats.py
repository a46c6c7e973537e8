"""The formats of a sheet. Each is set out by the module of its name in `layouts`."""

from typing import Literal

Format = Literal["pdf", "html", "md"]
Page = Literal["a4", "letter"]
