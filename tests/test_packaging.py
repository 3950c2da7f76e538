"""What can be checked of the Windows zip without building it. .ci/windows tries the zip itself."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = Path(__file__).parent.parent


def test_the_pinned_wheels_meet_the_projects_requirements():
    lines = (PROJECT / "packaging/wheels.txt").read_text("utf-8").splitlines()
    pinned = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        assert pinned[requirement.name] in requirement.specifier, requirement


@pytest.mark.parametrize("name", ["Start printgen.cmd", "printgen.cmd"])
def test_a_launcher_reads_the_same_in_every_code_page(name):
    assert (PROJECT / "packaging/files" / name).read_bytes().isascii()
