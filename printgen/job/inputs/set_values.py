"""This module checks the values from --set against the layouts' parameters."""

from collections.abc import Mapping
from pathlib import Path

from printgen.definition.edition import Edition
from printgen.definition.layout import Layout
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.job import Output
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Problem, layout_term, quoted, suggest
from printgen.model import files
from printgen.model.spans import normalise_name


def read_set_values(parameters: Parameters, output: Output) -> Values:
    """Return the output's values that these parameters take, converted and under their proper names."""
    names, values = parameters.names(), {}
    for typed, text in output.values.items():
        if name := names.get(normalise_name(typed)):
            place = output.places.get(f"set {typed}")
            try:
                values[name] = parameters[name].convert(text)
                if place and values[name] and parameters[name].kind == "file":
                    values[name] = str(files.path_within(values[name], Path(place.file), Path(place.file).parent))
            except BadValueError as failure:
                raise output.failure(failure.of_option(f"set {typed if place else name}")) from failure
    return values


def refuse_unknown_values(editions: Mapping[Edition, Output]) -> None:
    """Raise an error for a value that no layout takes. One for a whole job need only suit one of its outputs."""
    all_layouts = [edition.layout for edition in editions]
    for output in dict.fromkeys(editions.values()):
        output_layouts = [edition.layout for edition in editions if editions[edition] is output]
        for name in output.values:
            layouts = output_layouts if name in output.local_parameters else all_layouts
            if not any(has_parameter(layout, name) for layout in layouts):
                message = _("none of these layouts has the parameter {name}", name=quoted(name))
                if len({layout.name for layout in layouts}) == 1:
                    message = _(
                        "{layout} has no parameter {name}", layout=layout_term(layouts[0].name), name=quoted(name)
                    )
                hint = suggest(name, dict.fromkeys(known for layout in layouts for known in layout.parameters))
                place = output.places.get(f"set {name}")
                problem = Problem(message, place, hint, option="" if place else "set")
                raise output.failure(problem)


def has_parameter(layout: Layout, name: str) -> bool:
    return normalise_name(name) in (*layout.parameters.names(), *map(normalise_name, layout.broken_parameters))
