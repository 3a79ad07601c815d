"""Trying a refusal's remedies before they are offered.

The code that refuses knows one obstacle, and guesses at changes that would clear it. Each guess is
tried on the whole product. If it meets another obstacle, that one's remedies are added to it.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from wordgen.products.job import Job, TrialPassed
from wordgen.products.product import Product
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes, Message, OptionName, Remedy
from wordgen.support.spec import Spec

_TRIAL_PUZZLES = 12  # the most crowded ones of the run
_TRIAL_PAGES = 16  # of each document
_MOST_TRIALS = 24
_MOST_OFFERED = 2
_MOST_CHANGES = 4


def try_out(product: Product[Any, Any], make: Callable[[Job], Any]) -> None:
    """Make a sample of a run and of its pages, raising what the whole would raise."""
    with suppress(TrialPassed):
        for pages in product.pages(make(Job(trial=_TRIAL_PUZZLES))):
            for index in range(0, pages.length, 1 + pages.length // _TRIAL_PAGES):
                pages.draw(index)


@contextmanager
def only_working_remedies(spec: Spec, attempt: Callable[[Any], None]) -> Iterator[None]:
    """An error raised inside keeps the remedies whose spec `attempt` accepts."""
    try:
        yield
    except WordgenError as error:
        message = error.message
        if not message.remedies or message.remedies[0].description:
            raise
        working, tried = _search(message, spec, attempt)
        if not working:
            message = Message(
                message.code,
                "{cause} Changing {options} did not help, so change the words or ask for less."
                if tried
                else "{cause}",
                field=message.field,
                cause=message.offering(()),
                options=[OptionName(name) for name in tried],
            )
        raise WordgenError(message.offering(map(Remedy, working))) from None


def _search(
    message: Message, spec: Spec, attempt: Callable[[Any], None]
) -> tuple[list[Changes], list[str]]:
    """The changes that work, simplest first, and the options that were tried."""
    waiting = deque(remedy.changes for remedy in message.remedies)
    seen, working, tried = [spec], [], {}  # type: list[Spec], list[Changes], dict[str, Any]
    while waiting and len(seen) <= _MOST_TRIALS and len(working) < _MOST_OFFERED:
        changes = waiting.popleft()
        if working and len(changes) > len(working[0]) + 1:
            continue
        if len(changes) > _MOST_CHANGES or any(one.keys() <= changes.keys() for one in working):
            continue
        try:
            if (changed := spec.changed(changes)) in seen:
                continue
            seen.append(changed)
            tried |= changes
            attempt(changed)
            working.append(changes)
        except WordgenError as error:
            further = [one for one in error.message.remedies if not one.description]
            waiting += ({**changes, **one.changes} for one in further)
    return working, list(tried)
