"""Imports run one way, as docs/architecture.md says."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "printgen"
VALUES = {"model", "messages"}
STAGES = {"games", "text", "svg", "definition", "tables", "rosters", "compose", "elements", "press", "render"}
MAY_IMPORT = {
    **{name: set() for name in VALUES | STAGES},
    "definition": {"svg"},
    "rosters": {"tables"},
    "tournament": {"rosters", "tables"},
    "compose": {"text", "definition"},
    "elements": {"compose", "text", "definition"},
    "games": {"compose", "elements", "text", "definition"},
    "job": STAGES | {"tournament"},
    "occasions": {"job", "tournament", "definition", "tables", "rosters"},
    "web": {"job", "tournament", "occasions"},
    "cli": STAGES | {"job", "tournament", "web"},
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
    if not path.stem.startswith("__")
}


def imports(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return found


@pytest.mark.parametrize("part", sorted({module.split(".")[1] for module in MODULES}))
def test_a_part_imports_only_what_it_may(part):
    modules = [module for module in MODULES if module.split(".")[1] == part]
    imported = {name.split(".")[1] for module in modules for name in imports(module) & MODULES.keys()}
    assert imported <= {part} | VALUES | MAY_IMPORT[part]


def test_no_import_goes_in_a_circle():
    order = TopologicalSorter({module: imports(module) & MODULES.keys() for module in MODULES}).static_order()
    assert set(order) == MODULES.keys()


def importers(prefix):
    return {module for module in MODULES if any(name.startswith(prefix) for name in imports(module))}


def test_only_one_module_imports_reportlab():
    assert importers("reportlab") == {"printgen.render.document"}


def test_a_games_rules_import_no_drawing():
    rules = [module for module in MODULES if module.startswith("printgen.games.") and ".elements." not in module]
    used = {name for module in rules for name in imports(module) & MODULES.keys()}
    assert rules
    assert used - set(rules) == {"printgen.messages.message", "printgen.messages.problems"}
