from pathlib import Path

import pytest
from reading import Pdf

from printgen.occasions.store import Occasions


@pytest.fixture
def restart(tmp_path_factory):
    """The occasions of the test's folder, as a newly started page finds them."""
    return lambda home="": Occasions(Path(home), tmp_path_factory.mktemp("drafts"))


@pytest.fixture
def occasions(restart):
    return restart()


@pytest.fixture
def prints(run, tmp_path_factory):
    """The PDFs that the command builds from a job file."""

    def built(job):
        output = tmp_path_factory.mktemp("prints")
        result = run(f"build '{job}' -o '{output}'")
        assert result.exit_code == 0, result.stderr
        return [Pdf(path.read_bytes()) for path in sorted(output.iterdir())]

    return built
