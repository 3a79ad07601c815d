"""Who gets which sheet: the pupils of a class, their levels, and the lists."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgen.products.job import Job
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Kind, as_text, several
from wordgen.support.messages import Message
from wordgen.support.sources import Folder
from wordgen.support.spec import no_effect
from wordgen.wordsearch.draw import LEVELS

if TYPE_CHECKING:
    from wordgen.products.sheets.spec import SheetsSpec
    from wordgen.words.reading.names import Pupil

# What registers call the levels. Not numbers or letters: group 1 may be the top one or the bottom.
_OTHER_NAMES = {
    "easy": "easier easiest low lower support beginner leicht einfach facile fácil facil könnyű",
    "medium": "med mid middle core intermediate mittel moyen medio media közepes",
    "hard": "harder hardest difficult high higher extension challenge advanced schwer difficile "
    "difícil dificil nehéz",
}
_KNOWN = {name: level for level, names in _OTHER_NAMES.items() for name in (level, *names.split())}


class Levels(Kind[tuple[tuple[str, str], ...]]):
    """Pairs of a group's name and its level. A level alone is a group of that name."""

    metavar, choices = "LEVEL,...", ("easy,medium,hard", "easy,hard", "easy,medium", "medium,hard")

    def parse(self, value: Any, folder: Folder) -> tuple[tuple[str, str], ...]:
        if isinstance(value, Mapping):
            value = [f"{as_text(group)}={as_text(level)}" for group, level in value.items()]
        pairs = []
        for part in (part for one in several(value) for part in as_text(one).split(",")):
            group, _, level = map(_key, part.rpartition("="))
            if part.strip() and level not in LEVELS:
                raise ValueError("give levels, as in easy,medium,hard or red=easy,blue=hard")
            pairs += [(group or level, level)] if level else []
        if len(dict(pairs)) < len(set(pairs)):
            raise ValueError("give each group one level")
        return tuple(dict(pairs).items())

    def store(self, value: tuple[tuple[str, str], ...], files: dict[str, bytes]) -> str:
        return ",".join(level if group == level else f"{group}={level}" for group, level in value)


class Handout(NamedTuple):
    """One sheet to make. Those with the same `draw` have the same words."""

    draw: int  # the list is this, counted round the lists
    level: str
    name: str = ""


def hand_out(
    spec: "SheetsSpec", pupils: Sequence["Pupil"], lists: int, job: Job
) -> tuple[list[Handout], bool]:
    """The sheets in printing order, and whether they are a set of levels."""
    count = spec.count or len(pupils) or lists
    if count < len(pupils):
        raise WordgenError(
            "too-few-sheets",
            "{@count} {count} is fewer than the {names} names.",
            field="count",
            remedies=[{"count": None}],
            count=count,
            names=len(pupils),
        )
    names = [pupil.name for pupil in pupils] + [""] * (count - len(pupils))
    levels = list(dict.fromkeys(level for _, level in spec.levels))
    if own := _own_levels(spec, pupils, job):
        spares = cycle([level for level in LEVELS if level in own])
        own += (next(spares) for _ in names[len(pupils) :])
        return [Handout(at % lists, own[at], name) for at, name in enumerate(names)], True
    if any(group != level for group, level in spec.levels):
        text = "the groups in {@levels} were not used, as {@names} has no Level or Group column."
        job.warn("groups-unused", text, field="levels")
    if not levels:
        return [Handout(at, spec.difficulty or "", name) for at, name in enumerate(names)], False
    if count * len(levels) > limits.PUZZLES:
        raise WordgenError(
            "too-many-sheets",
            "{count:sheet} at each of {levels} levels are past the limit of {most:,}.",
            field="count",
            remedies=[{"count": limits.PUZZLES // len(levels)}],
            count=count,
            levels=len(levels),
            most=limits.PUZZLES,
        )
    if pupils and len(levels) > 1:
        text = "each pupil has a sheet at every level. Add a Level column to give each just one."
        job.note("every-level", text, field="names")
    # A list's sheets stay together, and within them each level's, to be handed out as a pile.
    return [
        Handout(first if pupils else at, level, names[at])
        for first in range(min(lists, count))
        for level in levels
        for at in range(first, count, lists)
    ], True


def _own_levels(spec: "SheetsSpec", pupils: Sequence["Pupil"], job: Job) -> list[str]:
    """Each pupil's level; empty if the names file gives none."""
    known, source = _KNOWN | dict(spec.levels), spec.names.name if spec.names else ""
    graded = [pupil for pupil in pupils if pupil.level]
    if strangers := [pupil for pupil in graded if _key(pupil.level) not in known]:
        groups = list({_key(pupil.level): pupil.level for pupil in strangers}.values())[:12]
        mapped = [f"{group}={level}" for group, level in spec.levels if group != level]
        mapped += (f"{group}={level}" for group, level in zip(groups, cycle(LEVELS)))
        values: dict[str, Any] = {"field": "levels", "groups": groups, "example": ",".join(mapped)}
        if len(strangers) == len(graded) and not spec.levels:  # they may be classes or houses
            text = (
                "the groups {groups} are not levels, so all pupils have the same one. To give "
                'each group its own, set {@levels} in the form "{example}".'
            )
            job.warn("groups-unknown", text, source=source, **values)
            return []
        raise WordgenError(
            "groups-unknown",
            "no level is known for {groups}. Write easy, medium or hard there, or set {@levels} "
            'in the form "{example}".',
            source=f"{source}, line {strangers[0].line}",
            **values,
        )
    if not graded:
        return []
    usual = spec.difficulty or "medium"
    if blank := [pupil.name for pupil in pupils if not pupil.level]:
        text = "no level is given for {names}, so they have {level}. {@difficulty} changes that."
        job.note("level-missing", text, source=source, names=blank[:10], level=usual)
    own = [known[_key(pupil.level)] if pupil.level else usual for pupil in pupils]
    present = {_key(pupil.level) for pupil in graded}
    if idle := [name for name, _ in spec.levels if name not in present and name not in own]:
        text = "no pupil is in {groups}, so {@levels} makes no sheet for that."
        job.warn("groups-unused", text, field="levels", source=source, groups=idle)
    return own


def unused_difficulty(pupils: Sequence["Pupil"]) -> list[Message]:
    """In a set of levels, the difficulty only fills the blanks in a register."""
    if len({bool(pupil.level) for pupil in pupils}) > 1:
        return []
    return [no_effect("difficulty", Message("", "where each sheet has its own level"))]


def easiest(levels: Collection[str]) -> str:
    """Of the levels in a run. A sheet with none runs all ways, but has no decoys."""
    return next((level for level in ("easy", "medium", "", "hard") if level in levels), "")


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
