"""The forms that English templates ask for."""


def inflect(text: str, form: str) -> str:
    """`cap` starts a sentence, and `a` adds the indefinite article."""
    if form == "cap":
        return text if text[1:2].isupper() else text[:1].upper() + text[1:]  # "iPhone" keeps its spelling.
    if form == "a":
        return f"{'an' if text[:1].lower() in 'aeiou' else 'a'} {text}"
    raise ValueError(f"English has no form {form!r}")
