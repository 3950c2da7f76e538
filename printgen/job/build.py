"""The build: it calls the stages in order."""

from dataclasses import dataclass, replace
from pathlib import Path

from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.layout import Layout
from printgen.job.copies import Run, make_copies
from printgen.job.documents import Document, bind, has_backs
from printgen.job.editions import choose_editions, load_layouts
from printgen.job.options import MOST_COPIES, Options
from printgen.job.orders import Orders, take_orders
from printgen.job.progress import Progress, unwatched
from printgen.job.ways_out import in_terms_of_options
from printgen.model import files
from printgen.model.problems import BadValueError, PrintgenError, Problem, Report, UsageError, error, usage_error
from printgen.model.written import Written
from printgen.render import writing
from printgen.render.pdf import About, render
from printgen.text.fonts import Face, house_face, load_face


@dataclass(frozen=True)
class Made:
    document: Document
    pdf: bytes


def make(options: Options, report: Report, progress: Progress = unwatched) -> list[Made]:
    """Every PDF of the job, in memory, so that all is checked before anything is written."""
    spare = _spare_faces(options, report)
    runs = _runs(options, report, spare, progress)
    report.stop_on_errors()
    made, faces = [], set[object]()
    for group in _by_file(runs, options):
        document = bind(group, options)
        about = About(document.title, document.language, document.duplex, options.ink == "grey")
        pdf, used = render(progress(document.pages, len(document.pages), "writing"), about, house_face(False, False))
        made.append(Made(document, pdf))
        faces |= used
    if spare and faces.isdisjoint(spare):
        report.note(
            "--font serves characters that the usual font lacks, and there are none",
            hint="to change the typeface, name it under `fonts` in a copy of the layout",
        )
    if options.strict and any(problem.level == "warning" for problem in report.problems):
        report.add(Problem("there are warnings, and --strict is on", hint="mend them, or leave out --strict"))
    report.stop_on_errors()
    return made


def save(made: list[Made], options: Options, report: Report) -> list[Written]:
    paths: list[Path | None] = [None]
    if options.output == "-":
        writing.write_to_standard_output(made[0].pdf)
    else:
        output = Path(options.output)
        targets = [(output if options.is_one_file else output / f"{one.document.name}.pdf", one.pdf) for one in made]
        paths = [*writing.write_all(targets, report.files)]
    warnings = tuple(map(str, report.problems))
    return [
        Written(
            path=path,
            sheets=one.document.sheets,
            pages=len(one.document.pages),
            advice=one.document.advice,
            warnings=warnings,
        )
        for path, one in zip(paths, made, strict=True)
    ]


def _spare_faces(options: Options, report: Report) -> tuple[Face, ...]:
    faces = []
    for path in options.font:
        try:
            faces.append(load_face(files.read_bytes(path, 50, report)))
        except BadValueError as failure:
            raise PrintgenError(failure.at(None, f"--font {path}")) from failure
    return tuple(faces)


def _runs(options: Options, report: Report, spare: tuple[Face, ...], progress: Progress) -> list[Run]:
    layouts = load_layouts(options, report)
    editions = choose_editions(layouts, options, report)
    orders = {
        language: dict(zip(map(id, layouts), take_orders(layouts, language, options, report), strict=True))
        for language in dict.fromkeys(edition.language for edition in editions)
    }
    ordered = [(edition, orders[edition.language][id(edition.layout)]) for edition in editions]
    counts = [sum(order.copies for order in own.orders) for _, own in ordered]
    if not all(counts):
        report.stop_on_errors()
        raise error("there is nothing to print: every row asks for 0 copies", hint="change the copies column")
    total = sum(counts) * (options.copies or 1)
    if total > MOST_COPIES:
        raise error(
            f"{total:,} copies in all is over the limit of {MOST_COPIES:,}",
            hint="split the job; --start carries the numbers on",
        )
    runs = [_run(edition, layouts, own, options, spare, progress) for edition, own in ordered]
    return [run for run in runs if run]


def _run(
    edition: Edition,
    layouts: list[Layout],
    orders: Orders,
    options: Options,
    spare: tuple[Face, ...],
    progress: Progress,
) -> Run | None:
    layout, report = edition.layout, edition.report

    def attempt(orders: Orders, options: Options, progress: Progress) -> tuple[Run | None, list[Problem]]:
        own = Report(files=report.files)
        try:
            return make_copies(replace(edition, report=own), orders, options, spare, progress), list(own.problems)
        except UsageError:
            raise
        except PrintgenError as failure:
            return None, [*own.problems, *failure.problems]

    def builds(changed: Options) -> bool:
        """Its first copy."""
        try:
            first = orders
            if changed.set != options.set:
                first = take_orders(layouts, edition.language, changed, Report())[layouts.index(layout)]
            run, found = attempt(first._replace(orders=first.orders[:1]), replace(changed, copies=1), unwatched)
        except PrintgenError:
            return False
        return run is not None and all(problem.level != "error" for problem in found)

    run, found = attempt(orders, options, progress)
    errors = [problem for problem in dict.fromkeys(found) if problem.level == "error"]
    if errors and (layout.built_in or errors[0].is_about_room) and not builds(options):
        told = in_terms_of_options(errors[0], layout.name, options, builds)
        found = [told if problem == errors[0] else problem for problem in found]
    for problem in found:
        # A person who names a built-in has no use for its lines.
        is_ours = layout.built_in and problem.place and problem.place.file.startswith(catalogue.SHOWN_AS)
        report.add(replace(problem, place=None) if is_ours else problem)
    return run


def _by_file(runs: list[Run], options: Options) -> list[list[Run]]:
    two_sided = {
        "--duplex": options.duplex in ("long", "short"),
        "--side": options.side,
        "--back-offset": options.back_offset,
    }
    for flag, is_given in two_sided.items():
        if is_given and not any(map(has_backs, runs)):
            raise usage_error(
                f"{flag} is for pieces with backs, and these have none",
                f"leave out {flag}{_asking_for_backs(runs)}",
            )
    if options.is_one_file:
        return [runs]
    names = [f"{run.edition.layout.name}.{run.edition.language}".casefold() for run in runs]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise usage_error(
            f"two layouts would both be written to {twice}.pdf", "rename one, or join them with -o FILE.pdf"
        )
    return [[run] for run in runs if options.side != "back" or has_backs(run)]


def _asking_for_backs(runs: list[Run]) -> str:
    switches = [run.edition.layout.parameters.get("backs") for run in runs]
    return ", or add --set backs=yes" if any(switch and switch.kind == "yes-no" for switch in switches) else ""
