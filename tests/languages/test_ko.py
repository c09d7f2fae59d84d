import pytest

from zebra_reason.languages.ko.grammar import inflect

CONSONANT, VOWEL = ["은", "이", "을", "과", "으로"], ["는", "가", "를", "와", "로"]
RIEUL = ["은", "이", "을", "과", "로"]
NAMES = [
    (CONSONANT, "영국인 ‘빨강’ 3 6 10 2000 3(나이) Tom green Jane King Jack Brit BM 5kg 9:30 ₩500"),
    (VOWEL, "고양이 ‘차’ 2 4 5 19 2(연령) Anna tea Peter dogs Prince café BMW $810 30% 170cm 9:00 “개!”"),
    (RIEUL, "물 ‘말’ 1 7 28 Dunhill apple XL"),
]


@pytest.mark.parametrize(("name", "particles"), [(n, particles) for particles, names in NAMES for n in names.split()])
def test_a_particle_follows_the_last_sound_whichever_spelling_is_asked_for(name, particles):
    for asked in (CONSONANT, VOWEL):
        assert [inflect(name, form) for form in asked] == [name + particle for particle in particles]


def test_both_spellings_are_written_after_a_sound_that_is_not_known():
    assert [inflect("猫", form) for form in ("은", "을", "으로")] == ["猫은(는)", "猫을(를)", "猫(으)로"]


@pytest.mark.parametrize(
    ("polite", "joined"),
    [
        ("있습니다", "있고 있으므로 있다고"),
        ("집입니다", "집이고 집이므로 집이라고"),
        ("아닙니다", "아니고 아니므로 아니라고"),
        ("삽니다", "살고 살므로 산다고"),
        ("마십니다", "마시고 마시므로 마신다고"),
        ("먹습니다", "먹고 먹으므로 먹는다고"),
        ("큽니다", "크고 크므로 크다고"),
    ],
)
def test_an_ending_replaces_the_polite_one(polite, joined):
    assert [inflect(polite, ending) for ending in ("고", "므로", "다고")] == joined.split()


def test_a_negation_is_quoted_like_the_word_that_it_negates():
    assert inflect("마시지 않습니다", "다고") == "마시지 않는다고"
    assert inflect("있지 않습니다", "다고") == "있지 않다고"


def test_an_ending_stands_before_the_citation_and_leaves_names_alone():
    clause = "‘감사합니다, 여러분’은 트리니다드에 있습니다(단서 2번)"
    assert inflect(clause, "지만") == "‘감사합니다, 여러분’은 트리니다드에 있지만(단서 2번)"


def test_several_options_are_denied_one_by_one():
    assert inflect("차, 물 또는 우유", "not-을") == "차도 물도 우유도"
    assert inflect("물", "not-을") == "물을"


def test_each_number_gets_its_counter():
    assert inflect("1, 2와 3", "번") == "1번, 2번과 3번"
