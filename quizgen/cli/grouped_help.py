"""Lists the commands under their readers. Typer does so only through rich, a slow import."""

from collections import defaultdict
from typing import Any

from typer.core import TyperGroup


class GroupedHelp(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        panels = defaultdict(list)
        for name, command in self.commands.items():
            first_sentence = command.get_short_help_str(limit=200)
            title = getattr(command, "rich_help_panel", None) or "Commands"
            panels[title].append((name.ljust(width), first_sentence))
        for title, rows in panels.items():
            with formatter.section(title):
                formatter.write_dl(rows)
