"""A Moodle backup of one quiz, with its settings, that draws one variant from each pool."""

import json
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from quizgen.lms.cloze import MARKUP, Cloze, as_name
from quizgen.lms.moodle_bank import CONTEXT, NULL, TOP_CATEGORY, QuestionBank, element, group
from quizgen.lms.packaging import Package
from quizgen.lms.pools import Pool, QuizSettings

# Moodle restores a backup from any earlier release, and warns of one from a later.
_RELEASE, _VERSION = "4.1", 2022112800
_HOME = "activities/quiz_1"
_EMPTY = {
    "roles": "roles_definition",
    "scales": "scales_definition",
    "outcomes": "outcomes_definition",
    "groups": "groups",
    f"{_HOME}/roles": "roles",
}
_DURING_THE_ATTEMPT, _ONCE_CLOSED = 0x10000, 0x10
_REVIEW = {
    "reviewattempt": _DURING_THE_ATTEMPT | _ONCE_CLOSED,
    "reviewmaxmarks": 0x11110,
    "reviewmarks": _ONCE_CLOSED,  # if never, Moodle would hide uploaded marks too
    "reviewgeneralfeedback": _ONCE_CLOSED,
    "reviewoverallfeedback": 0,
}
_VERDICTS = ("reviewcorrectness", "reviewspecificfeedback", "reviewrightanswer")


def write(file: BinaryIO, pools: Iterable[Pool[Cloze]], quiz: QuizSettings) -> None:
    bank, title = QuestionBank(quiz.identity), as_name(quiz.title)

    def categories() -> Iterator[str]:
        yield f"<question_categories>{bank.top()}"
        for number, pool in enumerate(pools, 1):
            yield from bank.category(number, pool)
        yield "</question_categories>"

    with Package(file) as package:
        package.add_xml("questions.xml", categories())
        used = [group("question_category", id=id) for id in (TOP_CATEGORY, *bank.points)]
        documents = {
            "moodle_backup": _contents(title, quiz.identity),
            "files": group("files", *bank.file_rows),
            f"{_HOME}/module": _module(),
            f"{_HOME}/quiz": _quiz(title, quiz, bank.points),
            f"{_HOME}/grades": _grade_item(title, sum(bank.points.values())),
            f"{_HOME}/inforef": group("inforef", group("question_categoryref", *used)),
            **{name: group(tag) for name, tag in _EMPTY.items()},
        }
        for name, xml in documents.items():
            package.add_xml(f"{name}.xml", [xml])
        for name, data in bank.files.items():
            package.add(name, data)


def _quiz(title: str, quiz: QuizSettings, points: dict[int, int]) -> str:
    slots = [_slot(number, *pool) for number, pool in enumerate(points.items(), 1)]
    row = element(
        "quiz",
        1,
        group("question_instances", *slots),
        group("sections", element("section", 1, firstslot=1, heading="", shufflequestions=0)),
        name=title,
        intro=MARKUP.phrase(quiz.introduction),
        introformat=1,
        timeclose=int(quiz.closes.timestamp()) if quiz.closes else 0,
        overduehandling="autosubmit",
        preferredbehaviour="deferredfeedback",
        attempts_number=1,
        grademethod=1,
        decimalpoints=2,
        questiondecimalpoints=-1,
        navmethod="free",
        sumgrades=sum(points.values()),
        grade=sum(points.values()),
        password="",
        subnet="",
        browsersecurity="-",
        **_REVIEW,
        **dict.fromkeys(_VERDICTS, 0 if quiz.is_provisional else _ONCE_CLOSED),
        **dict.fromkeys(("timeopen", "timelimit", "graceperiod", "timecreated", "timemodified"), 0),
        **dict.fromkeys(("questionsperpage", "shuffleanswers"), 0),
    )
    return f'<activity id="1" moduleid="1" modulename="quiz" contextid="{CONTEXT}">{row}</activity>'


def _slot(number: int, category: int, points: int) -> str:
    random_question = element(
        "question_set_reference",
        number,
        usingcontextid=CONTEXT,
        component="mod_quiz",
        questionarea="slot",
        questionscontextid=CONTEXT,
        filtercondition=json.dumps({"questioncategoryid": category, "includingsubcategories": 0}),
    )
    place = {"quizid": 1, "slot": number, "page": 1, "requireprevious": 0}
    return element("question_instance", number, random_question, **place, maxmark=points)


def _module() -> str:
    fields = group(
        "module",
        modulename="quiz",
        idnumber="",
        availability=NULL,
        **dict.fromkeys(("sectionid", "sectionnumber", "visible", "visibleold"), 1),
        **dict.fromkeys(("added", "groupmode", "groupingid", "showdescription"), 0),
        **dict.fromkeys(("completion", "completionexpected"), 0),
    )
    return fields.replace("<module>", f'<module id="1" version="{_VERSION}">')


def _grade_item(title: str, points: int) -> str:
    item = element(
        "grade_item",
        1,
        itemname=title,
        itemtype="mod",
        itemmodule="quiz",
        idnumber="",
        grademax=points,
        **dict.fromkeys(("iteminstance", "gradetype", "sortorder"), 1),
        **dict.fromkeys(("itemnumber", "grademin", "timecreated", "timemodified"), 0),
        **dict.fromkeys(("categoryid", "scaleid", "outcomeid"), NULL),
    )
    return group("activity_gradebook", group("grade_items", item))


def _contents(title: str, identity: str) -> str:
    whole = {"filename": "quiz.mbz", "users": 0, "activities": 1, "questionbank": 1}
    settings = [group("setting", level="root", name=name, value=on) for name, on in whole.items()]
    settings += [
        group("setting", level="activity", activity="quiz_1", name=f"quiz_1_{name}", value=on)
        for name, on in (("included", 1), ("userinfo", 0))
    ]
    how = {"interactive": 1, "mode": 10, "execution": 1, "executiontime": 0}
    detail = group("detail", type="activity", format="moodle2", **how)
    activity = group(
        "activity", moduleid=1, sectionid=1, modulename="quiz", title=title, directory=_HOME
    )
    information = group(
        "information",
        group("details", detail.replace("<detail>", f'<detail backup_id="{identity}">')),
        group("contents", group("activities", activity)),
        group("settings", *settings),
        name="quiz.mbz",
        moodle_version=_VERSION,
        moodle_release=_RELEASE,
        backup_version=_VERSION,
        backup_release=_RELEASE,
        backup_date=0,
        mnet_remoteusers=0,
        include_files=1,
        original_wwwroot="https://quizgen.invalid",
        original_site_identifier_hash=identity,
        original_course_id=1,
        original_course_format="topics",
        original_course_fullname=title,
        original_course_shortname=title,
        original_course_startdate=0,  # or Moodle would move the closing time with the course's
        original_course_contextid=2,
        original_system_contextid=1,
    )
    return group("moodle_backup", information)
