"""Settings that speed up a process of our own. They are not for a program that uses the API."""

import gc


def tune_process() -> None:
    gc.set_threshold(100_000)  # a run makes many objects that last, and hardly any cycles
