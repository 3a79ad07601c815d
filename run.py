"""Run wordgen, or its tests, with nothing installed but Python.

    python3 run.py cards --count 20
    python3 run.py test

The first use puts the libraries into .venv beside this file, or into the folder that
WORDGEN_VENV names.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def prepare(testing: bool) -> Path:
    """The Python of an environment that has what pyproject.toml asks for."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])
    home = Path(os.environ.get("WORDGEN_VENV") or ROOT / ".venv")
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    record = home / "wordgen-libraries.txt"
    installed = record.read_text().splitlines() if record.exists() and python.exists() else []
    if not set(needed).issubset(installed):
        print(f"Setting up {home}. This happens once.", file=sys.stderr)
        if not installed and subprocess.call([sys.executable, "-m", "venv", home]):
            sys.exit(f"Error: could not create {home}. On Debian or Ubuntu, install python3-venv.")
        if subprocess.call(
            [python, "-m", "pip", "--disable-pip-version-check", "install", "-q", *needed]
        ):
            sys.exit("Error: could not install the libraries. Check the connection and try again.")
        record.write_text("\n".join(needed))
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what meets an older Python)
        sys.exit("Error: wordgen needs Python 3.11 or later. Get it from python.org.")
    testing = arguments[:1] == ["test"]
    python = str(prepare(testing))
    os.environ["PYTHONPATH"] = str(ROOT)
    if testing:
        os.chdir(ROOT)
        command = [
            python,
            "-m",
            "pytest",
            "-q",
            "-n",
            "auto",
            "--dist",
            "loadgroup",
            *arguments[1:],
        ]
    else:
        command = [python, "-m", "wordgen", *arguments]
    if os.name != "nt":
        os.execv(python, command)  # so that signals and the exit status are wordgen's own
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
