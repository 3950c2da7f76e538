"""This module puts a text in the order in which it is seen, to compare with python-bidi."""

from printgen.text import direction

MIRRORED = str.maketrans("()[]", ")(][")


def as_seen(text, right_to_left):
    """Return the text from left to right. Brackets that run the other way are mirrored, as the shaper does later."""
    levels = direction.levels(text, right_to_left)
    runs = [(level, char.translate(MIRRORED) if level % 2 else char) for level, char in zip(levels, text, strict=True)]
    return "".join(direction.in_visual_order(runs))
