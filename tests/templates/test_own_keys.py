"""A built-in layout never causes a note about its own keys, which whoever prints it could not act on."""

import pytest

from printgen.definition import catalogue
from printgen.definition.layout import load_layout
from printgen.messages.problems import Report


@pytest.mark.parametrize("name", catalogue.layouts())
def test_no_key_is_noted_with_the_switches_on(build, name):
    parameters = load_layout(catalogue.layouts()[name], Report()).parameters
    switches = {key: f"--set {key}=yes" for key, parameter in parameters.items() if parameter.kind == "yes-no"}
    # Large print has parts of its own, and the released look replaces the present one.
    apart = [switches.pop(key) for key in ("large-print", "original") if key in switches]
    for further in ["", *apart]:
        notes = build(f"{name} {' '.join(switches.values())} {further}").notes
        for words in ("has no effect", "has no answer", "provides for", "never printed"):
            assert words not in notes
