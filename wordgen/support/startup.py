"""Settings that speed up a process of our own. They are not for a program that uses the API."""

import gc
import importlib.util
import sys


def tune_process() -> None:
    gc.set_threshold(100_000)  # a run makes many objects that last, and hardly any cycles
    _defer_pillow()


def _defer_pillow() -> None:
    """ReportLab imports Pillow up front. That is a seventh of a short run, and seldom needed."""
    spec = None if "PIL.Image" in sys.modules else importlib.util.find_spec("PIL.Image")
    if spec and spec.loader:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        vars(sys.modules["PIL"])["Image"] = module
