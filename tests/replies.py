"""A puzzle in free prose, and a model's reply to it, to be bent in one way or another."""

import json

TEXT = """Market day

Nora, her sister Pia and old Mr Quill each came home with a pet: two cats and a hen. It had rained all week.
They paid $3, $5 and $9.

1. Whoever bought the bird paid the most.
2. Nora, who never stops talking, spent $2 less than the only man.

Who bought the hen?
"""
CATEGORIES = [
    {"name": "buyer", "kind": "name", "items": ["Nora", "Pia", "Mr Quill"]},
    {"name": "pet", "kind": "pet", "items": ["cat", "cat", "hen"]},
    {"name": "price", "kind": "amount", "items": ["$3", "$5", "$9"], "values": [3, 5, 9], "unit": "${}",
     "phrases": ["the one who paid {}", "paid {}", "did not pay {}"]},
]  # fmt: skip
SENTENCES = {
    "title": {"text": "Market day", "role": "title"},
    "people": {"text": TEXT.split("\n")[2].removesuffix(" It had rained all week."), "role": "list"},
    "rain": {"text": "It had rained all week.", "role": "story"},
    "prices": {"text": "They paid $3, $5 and $9.", "role": "list"},
    "bird": {"text": "Whoever bought the bird paid the most.", "logic": "highest('price', 'hen')",
             "refers": {"the bird": ["hen"]}},
    "man": {"text": "Nora, who never stops talking, spent $2 less than the only man.",
            "logic": "value('price', 'Nora') + 2 == value('price', 'Mr Quill')",
            "refers": {"the only man": ["Mr Quill"]}},
    "question": {"text": "Who bought the hen?", "role": "question", "asks": [["buyer", "hen"]]},
}  # fmt: skip
DOUBTED = {"bird": {"doubt": "A <i>bird</i> may be no hen."}}


def reply(changes=None, **fields):
    """`changes` has, for some sentences, the fields to replace (`None` removes one), or `None` to drop the sentence."""
    changes = changes or {}
    sentences = [
        SENTENCES.get(x, {}) | changes.get(x, {}) for x in SENTENCES | changes if changes.get(x, {}) is not None
    ]
    return json.dumps({"language": "en", "categories": CATEGORIES, "sentences": sentences} | fields, indent=1)
