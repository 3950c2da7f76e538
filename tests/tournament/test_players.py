"""Two spellings that differ only in case or spacing are the same player everywhere."""

import pytest

from printgen.messages.problems import Report
from printgen.model.players import player_key
from printgen.rosters.seating import Seat, seated_twice
from printgen.tournament.seat import plan_from_file


@pytest.mark.parametrize("spelling", ["åse holm", "ÅSE  HOLM", "Åse\nHolm", "Åse\u00a0Holm"])
def test_case_and_spacing_do_not_make_another_player(spelling):
    assert player_key(spelling) == player_key("Åse Holm")


@pytest.mark.parametrize("spelling", ["Ase Holm", "ÅseHolm", "Åse-Holm"])
def test_other_letters_and_signs_do(spelling):
    assert player_key(spelling) != player_key("Åse Holm")


def test_a_name_over_two_lines_is_found_twice_in_a_round():
    (problem,) = seated_twice([Seat(2, "Åse Holm", "1"), Seat(3, "Åse\nHolm", "1")], "plan.xlsx")
    assert problem.level == "warning" and '"Åse Holm" (rows 2, 3)' in str(problem.message)


def test_the_last_round_of_an_edited_plan_has_each_player_once(tmp_path):
    plan = tmp_path / "plan.csv"
    plan.write_text("round,player1,player2,sits-out\n1,Ida,Noor,\n2,Bo,Ida,\n2,Noor,Emil,\n2,,,bo\n", encoding="utf-8")
    assert plan_from_file(plan, Report()).playing == ["Bo", "Ida", "Noor", "Emil"]
