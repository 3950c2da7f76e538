"""An occasion's players as the page shows them: the list as it was understood, with what is wrong beside each name."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from printgen.job.inputs import player_files
from printgen.job.inputs.art_files import unprintable_names
from printgen.job.inputs.player_files import PlayerSheet, Role
from printgen.messages.message import Message, _
from printgen.messages.problems import Report, usage_error
from printgen.model.players import player_key
from printgen.occasions.occasion import Occasion
from printgen.occasions.outputs import described
from printgen.occasions.store import Opened
from printgen.web.forms.plan_file import EARLIER_PLANS, PlanFile

ROLE_LABELS: dict[Role, Message] = {
    "name": _("Name"),
    "last": _("Last name"),
    "club": _("Club"),
    "table": _("Table"),
    "round": _("Round"),
    "other": _("Something else"),
}
_FILE_NAMES = {"en": "player-list.xlsx", "da": "spillerliste.xlsx"}


class Remark(NamedTuple):
    """What the page says beside a name."""

    level: str
    text: Message | str
    can_split: bool = False
    may_have_club: bool = False


def players_of(opened: Opened, language: str) -> PlayerSheet:
    name = opened.occasion.players
    if not name:
        return PlayerSheet()
    if name in _FILE_NAMES.values():
        return player_files.saved_players(opened.folder / name, language)
    return player_files.players_in_file(opened.folder / name, language, Report())


def saved_list(opened: Opened) -> str:
    """Return the path of the occasion's list if the page has written it, and else an empty text."""
    name = opened.occasion.players
    return str(opened.folder / name) if name in _FILE_NAMES.values() else ""


def with_players(occasion: Occasion, sheet: PlayerSheet, language: str) -> tuple[Occasion, dict[str, bytes | None]]:
    """Return the occasion with this list, and the file to save. A list that came with a job is left as it was."""
    if len(sheet.rows) > player_files.MAX_LISTED:
        message = _("there are more players than the limit of {most:,}", most=player_files.MAX_LISTED)
        raise usage_error(message, _("split the list, and seat each part"))
    is_own = occasion.players in _FILE_NAMES.values()
    name = occasion.players if is_own else _FILE_NAMES[language]
    if not sheet.rows:
        return replace(occasion, players=""), {name: None} if is_own else {}
    return replace(occasion, players=name), {name: player_files.players_workbook(sheet)}


def set_aside_plan(opened: Opened) -> dict[str, bytes | None]:
    """Return the changes to the occasion's files that move its plan among the earlier ones."""
    plan = PlanFile(opened)
    if plan.path is None or not plan.path.is_file():
        return {}
    copy = f"{EARLIER_PLANS}/{plan.version[:8]}{plan.path.suffix}"
    return {copy: plan.path.read_bytes(), opened.occasion.plan: None}


def remarks_on(sheet: PlayerSheet, opened: Opened) -> list[Remark | None]:
    """Return the remark on each row, if it needs one."""
    names = [sheet.name_in(cells) for cells in sheet.rows]
    rounds = [cells[sheet.roles.index("round")] if "round" in sheet.roles else "" for cells in sheet.rows]
    counts = Counter(zip(map(player_key, names), rounds, strict=True))
    unprintable = unprintable_names(names, [opened.folder / name for name in font_names(opened.occasion)])
    remarks: list[Remark | None] = []
    for name, round_name in zip(names, rounds, strict=True):
        remark = None
        if name in unprintable:
            text = _(
                "This name cannot be printed, as {reason}. Write it without that sign, or drop a font that has it "
                "on this page.",
                reason=unprintable[name].message,
            )
            remark = Remark("error", text)
        elif name and counts[player_key(name), round_name] > 1:
            remark = Remark("warning", _("This name comes more than once. Add an initial, or remove one."))
        elif len(player_files.split_names(name)) > 1:
            remark = Remark("note", _("This counts as one player."), can_split=True, may_have_club=name.count(",") == 1)
        remarks.append(remark)
    return remarks


def font_names(occasion: Occasion) -> list[str]:
    fonts = occasion.options.get("font") or []
    return [fonts] if isinstance(fonts, str) else list(fonts)


def table_sizes(opened: Opened) -> list[int]:
    """Return the sizes of table that any of the items which print the players can seat."""
    jobs = [
        described(item.layout, opened.folder) for item in opened.occasion.items if item.prints_players and not item.data
    ]
    seats = [job.seats for job in jobs if job and job.seats]
    return sorted({size for each in seats for size in range(max(2, each.least), each.most + 1)})
