"""Stars, brackets and icons in a card's text."""

from hypothesis import given, settings, strategies as st

from printkit.markup import Span, parse, plain


@settings(max_examples=500)
@given(st.text("ab *\n<{") | st.text())
def test_markup_loses_nothing_but_its_stars(text):
    if "[icon:" not in text.lower():
        assert "".join(span.text for span in parse(text)).replace("*", "") == text.replace("*", "")


def test_markup():
    assert parse("a **b *c*** d") == [
        Span("a "),
        Span("b ", True),
        Span("c", True, True),
        Span(" d"),
    ]
    assert parse("***x***") == [Span("x", True, True)]
    for text in ("2*3*4", "2 ** 3 ** 4", "*open", "a* b*", "****"):
        assert plain(text) == text
