import pytest

from zebra_reason.languages.zh.grammar import inflect


@pytest.mark.parametrize(
    ("text", "form", "expected"),
    [
        ("英国", "person", "英国人"),
        ("英国人", "person", "英国人"),
        ("Brit", "person", "Brit"),
        ("红色", "house", "红色房子"),
        ("红房子", "house", "红房子"),
        ("red", "house", "“red”房子"),
        ("1、2或10", "numbered", "1号、2号或10号"),
        ("1或2", "ordinal", "第1或第2"),
    ],
)
def test_forms(text, form, expected):
    assert inflect(text, form) == expected
