"""This module decides which items an occasion's form lists, and what another game makes of them."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from printgen.job import catalogue
from printgen.messages.message import LayoutLabel, Message
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.starting import evening_item, evening_kit, from_job, game_of

_FOR_ANY_EVENING = ("table-card", "diploma")


def games() -> dict[str, Message]:
    """Return each game's label by its name."""
    paths = {game: path for name, path in catalogue.built_ins().items() if (game := game_of(name))}
    summaries = {game: catalogue.summarise_file(path) for game, path in paths.items()}
    return {game: LayoutLabel(summary.game) for game, summary in summaries.items() if summary}


def with_offered_items(occasion: Occasion) -> Occasion:
    """Return the occasion with the game's other materials after its own items, unticked."""
    layouts = [*_layouts_of(occasion.game), *_FOR_ANY_EVENING] if occasion.game else []
    present = {item.layout for item in occasion.items}
    names = dict.fromkeys([*layouts, *_for_a_booklet(occasion)])
    offered = [Item(name, is_ticked=False) for name in names if name not in present]
    return replace(occasion, items=(*occasion.items, *offered))


def _for_a_booklet(occasion: Occasion) -> list[str]:
    """Return every game's main materials if the occasion is one booklet, which may mix games."""
    if "together" not in occasion.options:
        return []
    return [name for game in games() for name in evening_kit(game) or _layouts_of(game)]


def _layouts_of(game: str) -> list[str]:
    return [name for name, path in _built_ins_of(game).items() if not _is_job(path)]


def listed_items(occasion: Occasion) -> dict[str, int]:
    """Return each item's index, by a name that stays when others come and go. Another game's must be ticked."""
    seen, listed, for_a_booklet = Counter[str](), {}, _for_a_booklet(occasion)
    for index, item in enumerate(occasion.items):
        stem = "".join(letter if letter.isalnum() else "-" for letter in Path(item.layout).stem)
        seen[stem] += 1
        if item.is_ticked or game_of(item.layout) in ("", occasion.game) or item.layout in for_a_booklet:
            listed[stem if seen[stem] == 1 else f"{stem}_{seen[stem]}"] = index
    return listed


def with_game(occasion: Occasion, game: str) -> Occasion:
    """Return the occasion with this game's usual materials ticked. The earlier game's keep their settings."""
    if game == occasion.game:
        return occasion
    earlier, usual = _tournament_items(occasion.game), _tournament_items(game)
    own = {layout: item for layout, item in usual.items() if game_of(layout)}
    present = {item.layout for item in occasion.items}
    items = [
        item if occasion.is_tournament else evening_item(layout)
        for layout, item in own.items()
        if layout not in present
    ]
    for item in occasion.items:
        if game_of(item.layout):
            items.append(replace(item, is_ticked=item.layout in own))
        elif occasion.is_tournament and item.layout in earlier and item.layout in usual:
            # Such as the certificate's emblem, which follows the game unless the person has chosen it.
            chosen = dict(item.values.items() - earlier[item.layout].values.items())
            items.append(replace(item, values={**usual[item.layout].values, **dict(sorted(chosen.items()))}))
        else:
            items.append(item)
    items.sort(key=lambda item: not (game and game_of(item.layout) == game))
    return replace(occasion, game=game, items=tuple(items))


def _tournament_items(game: str) -> dict[str, Item]:
    jobs = filter(_is_job, _built_ins_of(game).values()) if game else ()
    return {item.layout: item for path in jobs for item in from_job(path).occasion.items}


def _built_ins_of(game: str) -> dict[str, Path]:
    return {name: path for name, path in catalogue.built_ins().items() if game_of(name) == game}


def _is_job(path: Path) -> bool:
    summary = catalogue.summarise_file(path)
    return bool(summary and summary.output_count)
