"""The bingo example's cards can be played."""

from pathlib import Path

BINGO = Path(__file__).parent.parent / "examples" / "bingo.yaml"


def test_thirty_cards_differ_and_keep_each_number_under_its_letter(build):
    callers, *pages = build(f"'{BINGO}' --copies 30 --up 1")
    assert {word["text"] for word in callers.words} >= set(map(str, range(1, 76)))
    cards = set()
    for page in pages:
        numbers = [word for word in page.words if word["text"].isdigit() and word["size"] > 20]
        across = [(int(word["text"]) - 1) // 15 for word in sorted(numbers, key=lambda word: word["x0"])]
        assert across == [0] * 5 + [1] * 5 + [2] * 4 + [3] * 5 + [4] * 5
        cards.add(frozenset(word["text"] for word in numbers))
    assert list(map(len, cards)) == [24] * 30
