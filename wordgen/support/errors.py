"""The one error that users see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordgen.support.messages import Message


class WordgenError(Exception):
    """Bad input or an impossible request. The message names the cause and the remedy.

    It takes a `Message`, or the arguments of one. Other programs may give it plain text.
    """

    def __init__(self, code: str | Message = "", text: str = "", /, **details: Any) -> None:
        if isinstance(code, Message):
            self.message = code
        elif text:
            self.message = Message(code, text, **details)
        else:
            self.message = Message("error", "{text}", text=code)
        super().__init__(str(self.message))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,)


class WordgenWarning(UserWarning):
    """What the command line would show as a note or a warning."""


@contextmanager
def about(source: str) -> Iterator[None]:
    """Say which file, list or product an error raised inside is about."""
    try:
        yield
    except WordgenError as error:
        raise WordgenError(error.message.about(source)) from None
