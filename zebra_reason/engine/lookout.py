"""An engine that looks before it moves."""

from zebra_reason.engine.deduction import Deduction, Sighting, Technique
from zebra_reason.engine.machine import Engine


class Lookout(Engine):
    """Sees every step that is open, where the engine takes the easiest and follows it wherever it leads."""

    def look(self) -> list[Sighting]:
        """What the rules have newly found since the last look, easiest first. None of it is recorded."""
        self._seen: list[Sighting] = []
        self.advance()
        return self._seen

    def take_all(self) -> bool:
        """Take every step that is in sight, so that each mark comes by a chain as short as can be."""
        seen = self.look()
        for sighting in seen:
            if not all(map(self.board.stands, sighting.deduction.marks)):
                self.record(*sighting)
        return bool(seen)

    def conclude(self, technique: Technique, deduction: Deduction) -> bool:
        if not all(map(self.board.stands, deduction.marks)):
            self._seen.append(Sighting(technique, deduction))
        return False
