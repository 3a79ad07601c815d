"""Starting the studio, and using it as a person would."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def lacking(reason):
    """Skip, except where CI has said that the browser tests must run."""
    (pytest.fail if os.environ.get("WORDGEN_REQUIRE_BROWSER") else pytest.skip)(reason)


@contextmanager
def running_studio(*arguments, **options):
    """The command's address and its process."""
    with subprocess.Popen(
        [sys.executable, "-m", "wordgen", "studio", "--port", "0", "--no-browser", *arguments],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        text=True,
        **options,
    ) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0], process
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(20)
