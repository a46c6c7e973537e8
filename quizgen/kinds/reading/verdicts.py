"""Yes or no, in a short sentence that may go on to a reason.

verdict   = {yes | no} [statement]
statement = [subject] {auxiliary | "not"} (one of the question's words) [object]
          | subject auxiliary ["not"]

The verdict opens the answer, or follows "so". The rest is a reason, and is searched only for
words that say the opposite.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from quizgen.kinds.reading.blanks import says_no_answer
from quizgen.kinds.reading.cleaning import clean, normalise
from quizgen.kinds.reading.values import Unreadable
from quizgen.kinds.reading.word_classes import CONTRACTED, NEGATES, alters_meaning, stem

_PLAIN = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_INFORMAL = {"yeah": True, "yep": True, "nope": False, "nah": False}  # may contradict a verdict
# The question's own words are replaced by these, which cleaned text cannot hold.
_OWN = {"YES": True, "NO": False}
_SYNONYMS = [
    [(stem(word),) for word in words.split()]
    for words in ("pass allow accept permit", "fail reject refuse block deny forbid forbidden")
]

_LABEL = re.compile(r"^(?:the |my )?(?:final )?(?:answer|ans|verdict)(?: is:?| ?[:=]) ?")
_CONTRACTION = re.compile(rf"\b(?:({CONTRACTED})n'?t|(can)not|(it|that)'?s)\b")
_TOKEN = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*|\d+(?:\.\d+)?|-?[<>=]+|\S")
_DOUBT = re.compile(
    r"\?|\b(?:if|unless|whether|maybe|perhaps|might|depends|either|unsure|not sure|or not)\b"
)
_DISOWNED = re.compile(r"(?:yes|no|true|false) (?:is|would be) (?:wrong|incorrect|not)\b")
_CONCLUDING = ("so", "therefore", "hence", "thus", "→", "->", "=>")
_PAUSES = frozenset(
    [*",;:!—…().-/", "because", "since", "as", "but", "and", "or", "although", *_CONCLUDING]
)

_SUBJECT = r"(?:it|this|that|they|i|we|you|(?:(?:the|this|that) (?:[a-z]+ )?)?[a-z]+)"
_AUXILIARY = "(?:is|are|was|does|do|did|will|would|should|can|could|must|has|be|been|gets?)"
_ADVERB = "(?:still|just|clearly|definitely|indeed|really)"
_is_auxiliary = re.compile(_AUXILIARY).fullmatch
_STATEMENT = re.compile(
    rf"(?P<subject>{_SUBJECT} )??(?:(?:{_AUXILIARY}|{_ADVERB}|not|never|no longer) )*(?:YES|NO)"
    r"(?: it| split| (?:the|this) [a-z]+(?: [a-z]+)?)?"
)
_SHORT_STATEMENT = re.compile(
    rf"(?:(?:it|they|this|that|the [a-z]+) {_AUXILIARY}(?: not)?|(?:does|do|is) not)(?: {_ADVERB})?"
)
# Before these, "no" is an answer. Before a noun, as in "no child is too small", it is not.
_NEW_SENTENCE = re.compile(r"(?:it|the|this|that|there|they|not|YES|NO|\d+)\b")
_NEGATOR = re.compile(rf"{NEGATES}|no|hardly")
# A clause with only these words gives no reason. It is a second verdict, as "not at all" is.
_DENIAL = re.compile(rf"{_NEGATOR.pattern}|impossible|unlikely|untrue|wrong|incorrect|doubt|nay")
_ASSERTION = re.compile(f"{_AUXILIARY}|always|happens?|works?|splits?|makes?|made|go|goes")
_HOLLOW = re.compile(
    f"{_DENIAL.pattern}|{_ASSERTION.pattern}|{_ADVERB}|[a-z]+ly|it|this|that|they|there|i|we|you|"
    "a|the|at|all|of|course|ever|quite|yet|now|here|way|chance|possible|ahead|think|though|wait|"
    "sorry|ok|okay|fine"
)
_NOUN_ENDINGS = ("ure", "ures", "ion", "ions")  # "no failure" is not "no, it fails"
_SUBJECTS = ("it", "this", "that", "they", "i", "we", "you", "the", "split")


def read_verdict(typed: str, words: tuple[str, ...]) -> tuple[bool, bool]:
    """Whether it says yes, and whether it goes on to a reason."""
    text, whole = clean(typed), _whole_answers(words)
    if text in whole:
        return whole[text], False
    if _DOUBT.search(text) or _DISOWNED.match(text) or says_no_answer(text):
        raise Unreadable("That leaves it open whether the answer is yes or no.")
    said: set[bool] = set()
    hinted: set[bool] = set()
    has_reason = False
    for at, (opener, clause) in enumerate(_clauses(_LABEL.sub("", text), _phrases(words))):
        stated, rest = _stated(clause)
        (said if at == 0 or opener in _CONCLUDING else hinted).update(stated)
        if rest:
            hinted.update(_mentioned(rest))
            has_reason = has_reason or any(map(str.isalnum, rest))
    if len(said | hinted) > 1:
        raise Unreadable("That says both yes and no.")
    if not said:
        raise Unreadable("That does not start with a yes or a no.")
    return said.pop(), has_reason


@lru_cache(maxsize=256)
def _whole_answers(words: tuple[str, ...]) -> dict[str, bool]:
    return _PLAIN | dict(zip(map(normalise, words), (True, False), strict=False))


@lru_cache(maxsize=256)
def _phrases(words: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    """The stems of the question's words and their synonyms. "Disallowed" is the other word."""
    own = dict(zip(map(normalise, words), _OWN, strict=False))
    stems = {word: tuple(map(stem, _tokens(word))) for word in own if word not in _PLAIN}
    if len(stems) > len(set(stems.values())):  # only their endings differ
        return {}
    phrases = {phrase: own[word] for word, phrase in stems.items() if phrase}
    for alike in _SYNONYMS:
        if token := next(filter(None, map(phrases.get, alike)), None):
            phrases = dict.fromkeys(alike, token) | phrases
    for phrase, token in list(phrases.items()):
        for prefix in ("un", "dis") if len(phrase) == 1 else ():
            phrases.setdefault((prefix + phrase[0],), "NO" if token == "YES" else "YES")
    return phrases


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_CONTRACTION.sub(_in_full, text))


def _in_full(short: re.Match[str]) -> str:
    verb = short[1] or short[2]
    return {"ca": "can", "wo": "will"}.get(verb, verb) + " not" if verb else f"{short[3]} is"


def _marked(tokens: list[str], phrases: dict[tuple[str, ...], str]) -> Iterator[str]:
    """The tokens, with YES and NO for the question's words. The longer phrase wins."""
    stems, lengths = tuple(map(stem, tokens)), sorted(set(map(len, phrases)), reverse=True)
    at = 0
    while at < len(tokens):
        is_denied = tokens[at].endswith(_NOUN_ENDINGS) and tokens[at - 1 : at] == ["no"]
        for length in () if is_denied else lengths:
            if own := phrases.get(stems[at : at + length]):
                break
        else:
            own, length = tokens[at], 1
        yield own
        at += length


def _clauses(text: str, phrases: dict[tuple[str, ...], str]) -> list[tuple[str, list[str]]]:
    """Each clause's words, with the word or mark that opens it."""
    clauses: list[tuple[str, list[str]]] = [("", [])]
    for token in _marked(_tokens(text), phrases) if phrases else _tokens(text):
        if token not in _PAUSES:
            clauses[-1][1].append(token)
        elif clauses[-1][1] or token in _CONCLUDING:
            clauses.append((token, []))
    return [clause for clause in clauses if clause[1]]


def _stated(clause: list[str]) -> tuple[set[bool], list[str]]:
    """What a clause says outright, and the words that are left."""
    said = set()
    match clause:
        case ["not", "true" | "false" as word]:
            return {not _PLAIN[word]}, []
        case [word] if word in _PLAIN:
            return {_PLAIN[word]}, []
        case [word, *rest] if word in _PLAIN:
            after = " ".join(rest)
            is_answer = word == "yes" or _NEW_SENTENCE.match(after) or _statement(rest) is not None
            if is_answer and not (word == "no" and _is_subject_of_no(rest)):
                said.add(_PLAIN[word])
                clause = rest
    if (stated := _statement(clause)) is not None:
        return said | {stated}, []
    return said, clause


def _is_subject_of_no(rest: list[str]) -> bool:
    """As in "no split is allowed", where nothing is allowed."""
    return not _NEW_SENTENCE.match(rest[0]) and not _is_auxiliary(rest[0])


def _statement(clause: list[str]) -> bool | None:
    text = " ".join(clause)
    if _SHORT_STATEMENT.fullmatch(text):
        return "not" not in clause
    if _OWN.keys().isdisjoint(clause) or not (found := _STATEMENT.fullmatch(text)):
        return None
    subject = (found["subject"] or "").strip()
    if subject and (subject.split()[0] not in _SUBJECTS or alters_meaning(subject)):
        return None
    return _mentioned(clause).pop()


def _mentioned(clause: list[str]) -> set[bool]:
    """What the words of a reason lean to. A "no" counts only if nothing follows it."""
    leanings = set()
    negated = False
    for at, word in enumerate(clause, 1):
        if word in _OWN or word == "yes" or (word in _PLAIN and at == len(clause) and word[1:]):
            leanings.add((_OWN | _PLAIN)[word] != negated)
        elif word in _INFORMAL:
            leanings.add(_INFORMAL[word])
        elif _NEGATOR.fullmatch(word):
            negated = not negated
    if all(_HOLLOW.fullmatch(word) or before == "the" for before, word in pairwise(["", *clause])):
        denials = len([*filter(_DENIAL.fullmatch, clause)])
        if denials or any(map(_ASSERTION.fullmatch, clause)):
            leanings.add(denials % 2 == 0)
    return leanings
