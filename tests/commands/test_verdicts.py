from pathlib import Path

import pytest

TABLE = Path(__file__).parents[1] / "cases" / "verdicts.tsv"
ROWS = [line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines()[1:]]


@pytest.mark.parametrize("row", ROWS, ids=" ".join)
@pytest.mark.contract
def test_each_row_of_the_table_gives_its_status(proofwalk, cases, row):
    line, wanted, *tactics = row
    seconds = 4 if "limit" in wanted else 120
    done = proofwalk(
        "check", f"{cases / 'Verdicts.lean'}:{line}", *tactics, "--json", "--tactic-time", seconds
    )
    [answer] = done.rows
    assert answer["status"] in wanted.split("|"), answer
    assert done.returncode == (0 if wanted in ("proved", "conditional") else 1)
    if wanted == "conditional":
        assert "unfinished_helper" in answer["message"]
    assert bool(answer["axioms"]) == ("native_decide" in tactics)
