"""The one error that users see."""


class WordgenError(Exception):
    """Bad input or an impossible request. The message names the cause and the remedy."""


class WordgenWarning(UserWarning):
    """What the command line would show as a note or a warning."""
