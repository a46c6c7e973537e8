"""Recognises the columns that say who a row is about."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.table import Table, any_header, header_key
from quizgen.classroom.tables.times import looks_like_time
from quizgen.errors import QuizgenError
from quizgen.render.plain import one_line

# Each is matched against a whole `header_key`. Platforms translate their headers.
_ASKING = "(?:please)?(?:whatis|whats|enter|type|give)?(?:your)?"
_STUDENT_NUMBER = re.compile(
    _ASKING
    + "(?:(?:student|learner|candidate|university|matriculation|registration|roll)s?"
    + "(?:id|idnumber|idno|number|num|no|nr|code)(?:here|below)?"
    + "|idnumber|idno|sisuserid|sisid|orgdefinedid|sid|matrikelnummer|matrikelnr|idnummer"
    + "|studentnummer|numerodidentification|numeroetudiant|numerodeid"
    + "|numerodeidentificacao|codiceidentificativo|matricula|matricola|学号"
    + "|studienummer|opiskelijanumero|numeralbumu|nralbumu|numerindeksu|numerid)"
)
_PLAIN_ID = re.compile(_ASKING + "(?:id|userid|identifier)")
_LOGIN = re.compile(
    _ASKING + "(?:username|login|loginid|sisloginid|netid|anmeldename|benutzername"
    "|nomdutilisateur|nombredeusuario|gebruikersnaam|anvandarnamn|nazwauzytkownika)"
)
_EMAIL = re.compile(".{0,30}(?:email|correo|courriel|邮箱|邮件).{0,30}|mail")
_FULL_NAME = any_header(
    "name, full name, student, student name, nombre completo, nombre y apellidos, nom complet, "
    "nom et prénom, vollständiger Name, nome completo, nome e cognome, naam, volledige naam, namn, "
    "navn, nimi, imię i nazwisko, nazwisko i imię, celé jméno, jméno a příjmení, név, teljes név, "
    "ad soyad, adı soyadı, ФИО, ПІБ, ονοματεπώνυμο, họ và tên, họ tên, nama, nama lengkap, الاسم, "
    "שם, 姓名, 氏名, 名前, 성명",
    _ASKING + "(?:{})2?",
)
_FIRST_NAME = any_header(
    "first, first name, given name, given names, forename, forenames, Vorname, prénom, nombre, "
    "nome, voornaam, roepnaam, förnamn, fornavn, etunimi, imię, imiona, jméno, křestní jméno, "
    "meno, keresztnév, prenume, ad, adı, имя, ім'я, όνομα, nama depan, الاسم الأول, שם פרטי, "
    "名, 名字, 이름"
)
_LAST_NAME = any_header(
    "last, last name, surname, family name, Nachname, Familienname, nom, nom de famille, apellido, "
    "apellidos, cognome, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, "
    "sukunimi, nazwisko, příjmení, priezvisko, vezetéknév, nume, soyad, soyadı, фамилия, прізвище, "
    "επώνυμο, nama belakang, اسم العائلة, שם משפחה, 姓, 姓氏, 성"
)
_SOMEONE_ELSES = re.compile(
    "(?:your|personal|academic|emailof|emailaddressof)*"
    "(?:advis[eo]r|tutor|teacher|instructor|lecturer|supervisor|mentor|parent|guardian|partner|ta)"
    "s?(?:email.*)?"
)
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_HEADERS = (_STUDENT_NUMBER, _PLAIN_ID, _LOGIN, _EMAIL, _FULL_NAME, _FIRST_NAME, _LAST_NAME)


class Identity(NamedTuple):
    """Where a table holds each fact about a student, if it does."""

    id: int | None
    login: int | None
    email: int | None
    names: tuple[int, ...]
    canvas_id: int | None
    section: int | None

    def name(self, cells: list[str]) -> str:
        return one_line(" ".join(cells[index] for index in self.names))


def cell(cells: list[str], index: int | None) -> str:
    return "" if index is None else cells[index]


def address_in(cells: list[str], index: int | None) -> str:
    """Empty unless the cell holds an e-mail address."""
    return clean_id(text) if "@" in (text := cell(cells, index)) else ""


def identity_likeness(cells: list[str], id_column: str | None) -> int:
    """How many kinds of identifying column a row names."""
    keys = {_key(title) for title in cells} - {""}
    named = 10 if id_column and (id_column in cells or _key(id_column) in keys) else 0
    return named + sum(any(map(header.fullmatch, keys)) for header in _HEADERS)


def is_identity(title: str) -> bool:
    return any(header.fullmatch(_key(title)) for header in _HEADERS)


def find_identity(table: Table, id_column: str | None, skip: frozenset[int]) -> Identity:
    """`skip` holds the columns that are known to be something else."""
    keys = {
        index: _key(title)
        for index, title in enumerate(table.header)
        if index not in skip
        and not is_form_extra(title, table.header)
        and not _SOMEONE_ELSES.fullmatch(_key(title))
    }

    def matching(header: re.Pattern[str]) -> list[int]:
        return [i for i, key in keys.items() if header.fullmatch(key) and any(table.column(i))]

    def first(*choices: list[int]) -> int | None:
        return next((found[0] for found in choices if found), None)

    addresses = [index for index in keys if _holds_addresses(table.column(index))]
    emails = [index for index in matching(_EMAIL) if index in addresses]
    plain = matching(_PLAIN_ID)
    if plain and _counts_responses(table, plain[0]):
        # The form numbers a question whose title is taken by one of its own columns.
        plain = plain[1:] or matching(re.compile(r"id\d"))
    from_canvas = bool({"sisuserid", "sisloginid"} & set(keys.values())) or (
        {"student", "id", "section"} <= set(keys.values())
    )
    if id_column:
        ids = [table.named(id_column)]
    else:
        numbers = [index for index in matching(_STUDENT_NUMBER) if index not in matching(_EMAIL)]
        ids = numbers or ([] if from_canvas else plain)
        if len({tuple(table.column(index)) for index in ids}) > 1:
            titles = listed(quoted(table.header[index]) for index in ids)
            raise QuizgenError(
                f"{table.path}: more than one column could hold the students' ids ({titles}). "
                f'Name the right one, as in --id-column "{table.header[ids[0]]}".'
            )
    given, family, full = matching(_FIRST_NAME), matching(_LAST_NAME), matching(_FULL_NAME)
    # Beside a first name, a bare "Name" is the family name.
    names = [*given[:1], *(family or full)[:1]] if given else (full or family)[:1]
    if given and family:  # Dutch lists keep "van der" in a column of its own
        names[1:1] = matching(re.compile("tussenvoegsels?|voorvoegsels?"))[:1]
    return Identity(
        id=first(ids),
        login=first(matching(_LOGIN)),
        email=first(emails, addresses),
        names=tuple(names),
        canvas_id=first(plain) if from_canvas else None,
        section=first(matching(re.compile("sections?"))),
    )


def find_senders(table: Table, id_column: str | None, skip: Iterable[int]) -> Identity:
    """For a table in which every row must say who it is from."""
    who = find_identity(table, id_column, frozenset(skip))
    if who.id is None and who.login is None and who.email is None:
        raise no_id_column(table)
    return who


def no_id_column(table: Table) -> QuizgenError:
    return QuizgenError(
        f"{table.path} has no student ids or e-mail addresses. {table.columns_seen()} "
        "Put the ids in a column headed 'id', or name theirs with --id-column."
    )


def is_form_extra(title: str, header: list[str]) -> bool:
    """A quiz form's own score or feedback for another column, in any language."""
    wrapped = re.fullmatch(r"(.*\S)\s*\[[^\[\]]*\]|\w+ - (.*)", title[:1000], re.DOTALL)
    return wrapped is not None and (wrapped[1] or wrapped[2]) in header


def _key(title: str) -> str:
    """A header without the explanation that a form may add, as in 'Student ID (six digits)'."""
    head = re.split(r"[(:?,\n]| - | as ", title[:300], maxsplit=1)[0]
    return "" if "@" in head else header_key(head)


def _holds_addresses(cells: list[str]) -> bool:
    filled = [text for text in cells[:200] if text]
    return 2 * sum(bool(_ADDRESS.fullmatch(text[:300])) for text in filled) >= len(filled) > 0


def _counts_responses(table: Table, index: int) -> bool:
    """Microsoft Forms numbers its rows in `ID`, and gives a start and an end time."""
    if header_key(table.header[index]) != "id":
        return False
    times = sum(map(looks_like_time, table.rows[0].cells))
    return {"starttime", "completiontime"} <= set(map(header_key, table.header)) or (
        times >= 2 and all(re.fullmatch(r"[1-9]\d{0,3}", text) for text in table.column(index))
    )
