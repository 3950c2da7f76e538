"""This module knows what a column's heading means, in English and Danish."""

import re
from collections.abc import Mapping, Sequence

from printgen.messages.message import Message, OptionName, _, for_command
from printgen.messages.problems import as_typed, parameter_term, quoted
from printgen.model.spans import normalise_name
from printgen.tables.table import Row

# Headings are given as `normalise_name` returns them.
COPIES = ("copies", "kopier")
NAME = ("name", "navn")
PLAYERS = ("players", "spillere")
TABLE = ("table", "bord")
ROUND = ("round", "runde")
SITS_OUT = ("sitsout", "sidderover")
FINAL = ("final", "finale")
POINTS_OF_SEAT = re.compile(r"points?(?:player|spiller)?([0-9]{1,3})|(?:player|spiller)([0-9]{1,3})points?")
# These may count something else, so they only earn a hint.
QUANTITIES = ("qty", "quantity", "count", "amount", "copy", "numberofcopies", "antal", "stk", "antalkopier")

_PERSON = "(player|participant|pupil|student|spiller|deltager|elev)"
_MEMBER = "(member|attendee|entrant|child|medlem|barn)"
_WHOSE = f"(whatisyour|whatsyour|(enter)?your|(hvader|skriv)?dit|({_PERSON}|{_MEMBER})(s|ens|ets|mets)?)?"
_NAME_KINDS = {
    "whole": f"{_WHOSE}(full|fulde?)?(names?|navne?)|{_PERSON}(s|e|er)?|hvadhedderdu|(nameof|navnpå){_PERSON}"
    f"|{_WHOSE}(first(name)?(and|&)(last|sur)name|for(navn)?(og|&)efternavn)",
    "first": f"{_WHOSE}(firstnames?|givennames?|forenames?|fornavne?)",
    "middle": f"{_WHOSE}(middlenames?|mellemnavne?)",
    "last": f"{_WHOSE}(lastname|surname|familyname|efternavn)",
    # Beside a column of names, these are more often a number, or yes and no.
    "vague": "members?|attendees?|entrants?|who|whoareyou|medlem|medlemmer|tilmeldte?|hvem|hvemerdu",
}
_NAME_HEADING = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _NAME_KINDS.items()))
_ASIDES = re.compile(r"\([^()]*\)|[?*'’]")
_NUMBER = "(?:nr|no|num|number|nummer|#)"
_NUMBER_OF = re.compile(f"({'|'.join(TABLE + ROUND)}){_NUMBER}")
_NUMBERED = re.compile(
    rf"(?P<stem>\D+?){_NUMBER}?(?P<after>\d+)(?:s?(?:name|navn))?|(?P<before>\d+)(?:st|nd|rd|th)?(?P<noun>\D+)"
)


def usual_word(heading: str) -> str:
    """Return the usual form of a heading with a number in it: "bord" for "Bord nr.", and "player1" for "Navn 1"."""
    word = _ASIDES.sub("", normalise_name(heading))
    if match := _NUMBER_OF.fullmatch(word):
        return match[1]
    if (match := _NUMBERED.fullmatch(word)) and name_kind(match["stem"] or match["noun"]) == "whole":
        return f"player{match['after'] or match['before']}"
    return normalise_name(heading)


def loose_matches(headings: Sequence[str], known: Mapping[str, str]) -> dict[str, int]:
    """Return the columns whose headings are `known` only in their usual form, by that form."""
    words = {
        index: usual_word(heading) for index, heading in enumerate(headings) if normalise_name(heading) not in known
    }
    return {word: index for index, word in reversed(words.items()) if word in known}


def points_columns(headings: Sequence[str]) -> list[int]:
    """Return the columns for each seat's points, if these are the headings of a seating plan."""
    words = [normalise_name(heading) for heading in headings]
    if set(words).isdisjoint(ROUND) or set(words).isdisjoint(("player1", "spiller1")):
        return []
    return [index for index, word in enumerate(words) if POINTS_OF_SEAT.fullmatch(word)]


def result_columns(headings: Sequence[str]) -> list[int]:
    """Return the columns that a seating plan has for its results: the points, and the mark of a final."""
    points = points_columns(headings)
    return points and points + [index for index, heading in enumerate(headings) if normalise_name(heading) in FINAL]


def name_kind(heading: str) -> str:
    """Return which part of a person's name the heading asks for, as a key of `_NAME_KINDS`, or else ""."""
    match = _NAME_HEADING.fullmatch(_ASIDES.sub("", normalise_name(heading)))
    return (match.lastgroup or "") if match else ""


def name_parts(headings: Sequence[str]) -> tuple[int, ...]:
    """Return the columns of the first, middle and last name, or none unless there are both a first and a last."""
    kinds = [name_kind(heading) for heading in headings]
    if "first" not in kinds or "last" not in kinds:
        return ()
    return tuple(kinds.index(kind) for kind in ("first", "middle", "last") if kind in kinds)


def name_columns(headings: Sequence[str]) -> tuple[int, ...]:
    """Return the columns that together best give a person's name."""
    kinds = [name_kind(heading) for heading in headings]
    if "whole" in kinds and "last" in kinds and "first" not in kinds:  # as in "Name" and "Surname"
        return kinds.index("whole"), kinds.index("last")
    if "whole" in kinds:
        return (kinds.index("whole"),)
    if parts := name_parts(headings):
        return parts
    for kind in ("first", "last", "vague"):
        if kind in kinds:
            return (kinds.index(kind),)
    return ()


def columns_with_names(headings: Sequence[str], rows: Sequence[Row]) -> tuple[int, ...]:
    """Return the columns of names among those with letters: one headed "Player" may hold numbers."""
    return name_columns(
        [
            heading if name_kind(heading) and any(any(map(str.isalpha, cells[index])) for _, cells in rows) else ""
            for index, heading in enumerate(headings)
        ]
    )


def column_term(name: str) -> Message:
    """Return what a message calls the thing that a column gives: a parameter, or the number of copies."""
    return OptionName(name, "copies") if name in COPIES else parameter_term(name)


def column_option(name: str, heading: str) -> Message:
    """Return the option that takes `name` from this column, as it is typed in a shell."""
    typed = as_typed(f"{name}={' '.join(heading.split())}")
    return for_command(
        _("{name} in the menu above {heading}", name=column_term(name), heading=quoted(heading)), f"--column {typed}"
    )
