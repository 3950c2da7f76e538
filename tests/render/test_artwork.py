import pytest

RED, BLUE, YELLOW, INK = (255, 0, 0), (0, 0, 255), (255, 255, 0), (17, 17, 17)
HALVES = '<rect width="20" height="40" fill="red"/><rect x="20" width="20" height="40" fill="currentColor"/>'


@pytest.fixture
def svg(write):
    def written(body, root='viewBox="0 0 40 40"', name="a.svg"):
        return write(name, f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>')

    return written


@pytest.fixture
def printed(build, layout):
    """On a yellow piece of 40 mm, so that a unit of the usual viewBox is a millimetre."""

    def built(front="{image: a.svg}", options="", keys=""):
        text = f"piece: {{size: 40x40mm, margin: 0mm, background: yellow}}\nfront: [{front}]\n{keys}"
        return build(f"{layout(text)} --paper piece {options}")

    return built


def test_an_svg_is_drawn_as_paths(svg, printed):
    svg(HALVES)
    pdf = printed()
    assert [pdf[0].colour_at(x, 20) for x in (1, 19, 21, 39)] == [RED, RED, INK, INK]
    assert not pdf.objects(Subtype="/Image")
