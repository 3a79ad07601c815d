"""How a front end follows and steers the making of a product."""

from dataclasses import dataclass, field
from typing import Any

from wordgen.support.messages import Message
from wordgen.support.parallel import Progress, no_progress


class TrialPassed(Exception):
    """A trial got as far as work that is long, but that cannot be refused."""


@dataclass
class Job:
    jobs: int | None = 1  # processes; None for all cores
    progress: Progress = no_progress
    # A trial only finds out whether a spec would be refused. This many puzzles are attempted.
    trial: int | None = None
    notes: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)

    def note(self, code: str, text: str, /, **details: Any) -> None:
        self.notes.append(Message(code, text, **details))

    def warn(self, code: str, text: str, /, **details: Any) -> None:
        self.warnings.append(Message(code, text, **details))

    def end_trial(self) -> None:
        """Call before long work, such as playing games, once the spec has been checked."""
        if self.trial is not None:
            raise TrialPassed
