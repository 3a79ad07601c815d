"""Refusing to repeat a list unasked, and reporting the words that come more than once."""

from collections.abc import Sequence

from wordgen.products.book.spec import BookSpec
from wordgen.products.job import Job
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.wordsearch.generate import Request

_NAMED = 8  # words, in a message


def too_few_lists(spec: BookSpec, most: int, offered: int) -> WordgenError:
    """`offered` is a count that the printer is sure to bind, too."""
    return WordgenError(
        "lists-would-repeat",
        "there are words for {most:puzzle}, so {count} would repeat a list. "
        "More lists in {@words} would make more.",
        field="count",
        remedies=[{"count": offered}, {"repeats": True}],
        most=most,
        count=spec.count,
    )


def check_repeats(requests: Sequence[Request], spec: BookSpec, asked: bool, job: Job) -> None:
    """`asked`: whether the user has, in one way or another, asked for lists to come again."""
    first: dict[frozenset[str], int] = {}
    again = []
    for number, request in enumerate(requests, 1):
        earlier = first.setdefault(frozenset(entry.answer for entry in request.entries), number)
        again += [(earlier, number)] * (earlier != number)
    if again and not asked:
        raise WordgenError(
            "list-repeated",
            "puzzles {numbers[0]} and {numbers[1]} would have the same words, from {sources}.",
            field="words",
            remedies=[{"count": again[0][1] - 1}, {"repeats": True}],
            numbers=again[0],
            sources=list(dict.fromkeys(requests[number - 1].source for number in again[0])),
        )
    said = job.notes if spec.repeats else job.warnings
    if again:
        text = "{count:puzzle} have only {lists:different list} of words; each has its own grid."
        said.append(
            Message("lists-repeat", text, field="repeats", count=len(requests), lists=len(first))
        )
    elif spec.repeats:
        job.note("no-effect", "no list had to be repeated in full.", field="repeats")
    places: dict[str, tuple[str, list[int]]] = {}
    for number in first.values():
        for entry in requests[number - 1].entries:
            places.setdefault(entry.answer, (entry.text, []))[1].append(number)
    if repeated := [place for place in places.values() if len(place[1]) > 1]:
        repeated.sort(key=lambda place: -len(place[1]))
        said.append(
            Message(
                "words-repeat",
                "{count:,} of {all:,} words are repeated. The commonest, with their "
                "puzzles: {words}."
                if len(repeated) > _NAMED
                else "repeated words, with their puzzles: {words}.",
                count=len(repeated),
                all=len(places),
                words=[_with_numbers(*place) for place in repeated[:_NAMED]],
            )
        )


def _with_numbers(word: str, numbers: list[int]) -> str:
    return f"{word} ({', '.join(map(str, numbers[:4]))}{', ...' * (len(numbers) > 4)})"
