"""What the tools give back. Each result is small enough for a chat."""

from dataclasses import dataclass, field


@dataclass
class ReadClue:
    id: str
    text: str
    meaning: str


@dataclass
class Solved:
    status: str
    verdict: str
    next: str = ""
    doubts: list[str] = field(default_factory=list)
    errors_of_form: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    clues: list[ReadClue] = field(default_factory=list)
    telling: list[str] = field(default_factory=list)
    proof: list[str] | None = None
    page: str | None = None
    instructions: str | None = None


@dataclass
class Hinted:
    kind: str
    level: int
    text: str
    marks: list[str]
    doubts: list[str]


@dataclass
class MarkedLine:
    text: str
    verdict: str
    reason: str


@dataclass
class MarkedWork:
    lines: list[MarkedLine]
    doubts: list[str]


@dataclass
class Explained:
    holds: bool | None
    verdict: str
    steps: list[str]
    doubts: list[str]


@dataclass
class Assessed:
    solutions: int | None
    report: list[str]


@dataclass
class Generated:
    text: str
    grade: str
    seed: int
