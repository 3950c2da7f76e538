"""All the copies of one edition. A set is composed once for all the copies that differ only in their slots."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from printgen.definition.edition import Edition
from printgen.definition.layout import COUNTERS
from printgen.definition.spec.parameters import Values
from printgen.job.options import Options
from printgen.job.orders import Order, Orders
from printgen.job.progress import Progress
from printgen.job.sets import Set, compose_set
from printgen.model.problems import MOST_ERRORS, BadValueError, PrintgenError, UsageError, error
from printgen.model.sheets import Piece
from printgen.press.plan import Plan
from printgen.text.fonts import Face

MOST_PIECES = 1_000_000


@dataclass(frozen=True)
class Run:
    """An edition's pieces, in order within each kind of sheet."""

    edition: Edition
    first: Set
    batches: dict[Plan, list[Piece]]


@dataclass
class _Composer:
    edition: Edition
    options: Options
    spare: tuple[Face, ...]
    varying: frozenset[str]
    shaping: set[str] = field(default_factory=set)  # parameters that have turned out to change more than slots
    sets: dict[tuple[object, ...], Set | None] = field(default_factory=dict)
    failures: int = 0

    def _key(self, values: Values) -> tuple[object, ...]:
        shaping = self.shaping
        return tuple([values.get(name) if name in shaping else not values.get(name) for name in self.varying])

    def set_for(self, values: Values, order: Order) -> Set | None:
        try:
            return self.sets[self._key(values)]
        except KeyError:
            pass
        report, composed = self.edition.report, None
        known = len(report.problems)
        try:
            if definition := self.edition.define(values, self.varying):
                self.shaping |= definition.used
                composed = compose_set(self.edition, definition, self.options, self.spare)
        except UsageError:
            raise
        except PrintgenError as failure:
            report.add(*failure.problems)
        found = list(report.problems)[known:] if order.row and len(report.problems) > known else []
        # What is wrong with the piece as a whole, such as its size, is no fault of the row.
        if any(problem.level == "error" and problem.place and problem.place.column for problem in found):
            report.note("that came up while making the copy for", order.row)
        if composed:
            self.sets[self._key(values)] = composed
        else:
            self.failures += 1
        return composed


def make_copies(
    edition: Edition, orders: Orders, options: Options, spare: tuple[Face, ...], progress: Progress
) -> Run | None:
    """None, if there are mistakes. They are in the report."""
    defaults = edition.defaults()
    if not edition.layout.built_in:
        for language in dict.fromkeys([edition.language, *edition.layout.own_languages]):
            replace(edition, language=language).survey(defaults | orders.orders[0].values)
    is_numbered = options.start is not None or bool(options.copies or options.data)
    counters = [name for name in COUNTERS if is_numbered and name not in edition.layout.parameters]
    composer = _Composer(edition, options, spare, orders.varying | frozenset(counters))
    start = 1 if options.start is None else options.start
    times = options.copies or 1
    if not (options.copies or options.data):
        alone = orders.orders[0]
        times = _sheetful(composer.set_for(defaults | alone.values | dict.fromkeys(counters, str(start)), alone))
    total = times * sum(order.copies for order in orders.orders)
    ends = {"first-number": str(start), "last-number": str(start + total - 1)}
    defaults |= {name: value for name, value in ends.items() if name in counters}
    first, batches = None, dict[Plan, list[Piece]]()
    piles: dict[int, list[list[Piece]]] = {}
    for number, (order, values) in enumerate(progress(_each_copy(orders, times, defaults), total, "composing"), start):
        if "number" in counters:
            values["number"] = str(number)
        composed = composer.set_for(values, order)
        if composed is None:
            if not order.row or composer.failures >= MOST_ERRORS:
                break
            continue
        if id(composed) not in piles:
            piles[id(composed)] = [batches.setdefault(master.plan, []) for master in composed.masters]
            if len(composed.masters) * total > MOST_PIECES:
                raise error(
                    f"the job is over the limit of {MOST_PIECES:,} pieces",
                    hint="print fewer copies at a time",
                )
        try:
            for (_, front, back, once), pile in zip(composed.masters, piles[id(composed)], strict=True):
                if not (once and first):
                    pile.append(Piece(front.lettered(values), back.lettered(values) if back else None))
        except BadValueError as failure:
            edition.report.add(failure.at(order.row))
        first = first or composed
    return Run(edition, first, {plan: pieces for plan, pieces in batches.items() if pieces}) if first else None


def _each_copy(orders: Orders, times: int, defaults: Values) -> Iterator[tuple[Order, Values]]:
    for order in orders.orders:
        values = defaults | order.values
        for _ in range(order.copies * times):
            yield order, values


def _sheetful(composed: Set | None) -> int:
    """When no number is asked for, a lone small piece fills its sheet."""
    repeated = [master for master in composed.masters if not master.once] if composed else []
    if composed is None or len(repeated) != 1:
        return 1
    plan = repeated[0].plan
    return max(1, plan.up - sum(master.once and master.plan == plan for master in composed.masters))
