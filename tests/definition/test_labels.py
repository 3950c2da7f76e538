"""What a layout tells the page does not change the paper."""


def test_labels_leave_the_pages_as_they_are(build, layout):
    body = "front: [text: $size]\nparameters:\n  size: {choices: [s, l]%s}\n"
    plain = build(layout(body % "")).data
    labelled = body % ", label: Size, section: More, column-only: yes, choice-labels: [Small, Large]"
    assert build(layout(f"label: Mine\ngame: Chess\n{labelled}")).data == plain


def test_each_choice_needs_a_label(refused, layout):
    name = layout("front: [text: $size]\nparameters: {size: {choices: [s, l], choice-labels: [Small]}}")
    assert "give one label for each choice" in refused(name)
