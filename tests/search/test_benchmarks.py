import json

import pytest
import typer
from typer.testing import CliRunner

from benchmarks.__main__ import main
from benchmarks.peers import DisagreementError, Peers
from benchmarks.rows import Comparison
from tests import samples


def run(*arguments):
    app = typer.Typer()
    app.command()(main)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_missing_peer_is_reported_and_the_others_run(tmp_path):
    line = json.dumps(vars(samples.KILLER))
    for name in ("published", "tarek"):
        (tmp_path / f"killer_{name}.jsonl").write_text(f"{line}\n" * 5)
    result = run(tmp_path, "--row", "solve-killer", "--sample", 2, "--iss", tmp_path)
    assert result.exit_code == 0
    _, *iss, cp_sat = result.output.splitlines()
    assert [line.endswith("peer missing") for line in iss] == [True, True]
    assert cp_sat.split()[3] == "2"
    assert cp_sat.split()[-1] in ("met", "MISSED")


@pytest.mark.parametrize(("row", "cause"), [("fly", "no row fly"), ("solve-classic", "needs")])
def test_a_wrong_row_or_folder_is_named(tmp_path, row, cause):
    result = run(tmp_path, "--row", row)
    assert result.exit_code == 2
    assert cause in result.output


@pytest.mark.parametrize(
    ("theirs", "undecided", "verdict"), [(5, 0, "met"), (4.9, 0, "MISSED"), (9, 1, "1 undecided")]
)
def test_a_target_needs_the_ratio_and_every_answer(theirs, undecided, verdict):
    assert Comparison("", "", [1], [theirs], target=5, undecided=undecided).verdict == verdict


def test_a_peer_that_disagrees_is_not_timed():
    with pytest.raises(DisagreementError):
        Peers().cp_sat([samples.CLASSIC], counts=[2])
