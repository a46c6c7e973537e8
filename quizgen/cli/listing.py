"""`quizgen list`."""

import json

from quizgen.cli.flags import BankArgument, JsonOption


def list_templates(bank: BankArgument = "all", as_json: JsonOption = False) -> None:
    """List a bank's templates."""
    from quizgen.authoring.loading.banks import load_bank

    loaded = load_bank(bank)
    if as_json:
        for one in loaded.templates.values():
            row = {"id": one.id, "skill": one.skill, "level": one.level, "title": one.title}
            print(json.dumps(row, ensure_ascii=False))
        return
    width = max(map(len, loaded.templates))
    print(f"{loaded.title}: {len(loaded.templates)} templates, from level 1 (one step) to 5 (exam)")
    for skill in loaded.skills.values():
        after = f"; after {', '.join(skill.needs)}" if skill.needs else ""
        print(f"\n{skill.title} (--skill {skill.id}{after})")
        for one in sorted(loaded.templates.values(), key=lambda template: template.level):
            if one.skill == skill.id:
                extra = " (extra)" if one.id in loaded.extras else ""
                print(f"  {one.id:{width}}  level {one.level}  {one.title}{extra}")
