"""Build the studio as a static site, which runs wordgen in the visitor's browser.

    npm install
    python scripts/build_site.py [FOLDER]

Needs wordgen's own libraries installed, and pip's index for their WebAssembly builds. Copy FOLDER
(default: site) to any web host.
"""

import gzip
import hashlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from wordgen.studio.catalogue import document_names  # noqa: E402
from wordgen.studio.handler import handle  # noqa: E402
from wordgen.studio.site import FRAME_POLICY, POLICY, web_files  # noqa: E402
from wordgen.words.alphabets import language_codes  # noqa: E402

PYODIDE = ROOT / "node_modules" / "pyodide"
PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
# Every sheet needs these, so they load with Python. The others load when they are imported.
FIRST = ("msgspec", "uharfbuzz")
LATER = (
    *("babel", "chardet", "defusedxml", "et_xmlfile", "fonttools", "markdown-it-py", "mdurl"),
    *("openpyxl", "python-barcode", "spylls", "svgelements"),
    *("ezdxf", "numpy", "pyparsing", "typing_extensions"),
)
PURE_PARTS = ("pyyaml",)  # it has no such build, and its Python files do without one
LARGE = 24_000  # bytes; a larger data file is fetched when it is opened
MARK = ".wordgen-site"

Files = dict[str, bytes]  # by their place under site-packages


def build(site: Path) -> None:
    if not PYODIDE.is_dir():
        sys.exit("Error: Pyodide is missing. Run `npm install` first.")
    if site.exists() and any(site.iterdir()) and not (site / MARK).exists():
        sys.exit(f"Error: {site} holds other files. Name an empty or a new folder.")
    libraries = dict(_libraries())
    shutil.rmtree(site, ignore_errors=True)
    _write(site / MARK, b"")
    _write_page(site)
    _write_python(site / "python", libraries)


def _write_page(site: Path) -> None:
    for address, path in web_files().items():
        _write(site / address, path.read_bytes())
    # A static host sends no policy, so each page states its own. Only a header can ask for a
    # sandbox; the frame's element has one too.
    for name, policy in ("index.html", POLICY), ("frame.html", FRAME_POLICY.split("; sandbox")[0]):
        charset = '<meta charset="utf-8">'
        stated = f'{charset}\n    <meta http-equiv="Content-Security-Policy" content="{policy}">'
        page = (site / name).read_text("utf-8").replace(charset, stated)
        _write(site / name, page.replace('content="server"', 'content="browser"').encode())
    for name in document_names():
        lines: list[bytes] = []
        handle(json.dumps({"action": "catalogue", "name": name}).encode(), lines.append)
        if "result" not in json.loads(lines[-1]):
            sys.exit(f"Error: {name}: {lines[-1].decode()}")
        _write(site / "catalogue" / f"{name}.json", lines[-1])


def _write_python(home: Path, libraries: dict[str, Files]) -> None:
    """Pyodide, and archives whose names change with their content, so no cache can mix versions."""
    runtime = f"pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}/"
    # Some hosts do not know that .mjs is JavaScript.
    for name in "pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip", "pyodide-lock.json":
        _write(home / runtime / name.replace(".mjs", ".js"), (PYODIDE / name).read_bytes())
    wasm = gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), mtime=0)
    _write(home / runtime / "pyodide.asm.wasm.bin", wasm)
    _write(home / runtime / "NOTICE.txt", NOTICE.encode())

    first, modules, data = [], {}, {}
    for library, files in ({"wordgen": dict(_own_files())} | libraries).items():
        for name in [name for name in files if _waits(name, files[name])]:
            data[name] = _archive(home, Path(name).stem, {name: files[name]})
            files[name] = b""
        archive = _archive(home, library, files)
        if library in ("wordgen", *FIRST):
            first.append(archive)
        else:
            tops = {name.split("/")[0].removesuffix(".py") for name in files}
            modules |= dict.fromkeys(sorted(filter(str.isidentifier, tops)), archive)
    index = {"pyodide": runtime, "first": first, "modules": modules, "files": data}
    _write(home / "index.json", json.dumps(index).encode())


NOTICE = """Pyodide is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
Python is under the PSF licence: https://docs.python.org/3/license.html
Each library's licence is in its archive, in the folder above.
"""


def _waits(name: str, content: bytes) -> bool:
    return name.startswith(("wordgen/data/", "babel/locale-data/")) and len(content) > LARGE


def _own_files() -> Iterator[tuple[str, bytes]]:
    """wordgen as a wheel lays it out."""
    for path in sorted((ROOT / "wordgen").rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        if path.is_file() and "__pycache__" not in name and "studio/web/" not in name:
            yield name, path.read_bytes()
    for path in sorted([*(ROOT / "templates").rglob("*"), *(ROOT / "wordlists").rglob("*")]):
        if path.is_file():
            yield f"wordgen/data/{path.relative_to(ROOT).as_posix()}", path.read_bytes()


def _libraries() -> Iterator[tuple[str, Files]]:
    """The versions that are installed here, so that the site makes what the command makes."""
    locales = {"root", *language_codes()}
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "-q", "--disable-pip-version-check"]
        pip += ["--no-deps", "--only-binary=:all:", "--dest", folder]
        for names, platform in ((*FIRST, *LATER), PLATFORM), (PURE_PARTS, ()):
            if subprocess.call([*pip, *platform, *map(_requirement, names)]):
                sys.exit("Error: pip could not fetch the libraries. Upgrade them, and try again.")
        for wheel in sorted(Path(folder).glob("*.whl")):
            library, archive = wheel.name.split("-")[0].lower(), ZipFile(wheel)
            names = [name for name in archive.namelist() if not name.endswith("/")]
            if library in PURE_PARTS:
                names = [name for name in names if not name.endswith((".so", ".pyd"))]
            unused = {n for n in names if "locale-data/" in n and n.endswith(".dat")}
            unused -= {f"babel/locale-data/{code}.dat" for code in locales}
            yield library, {name: archive.read(name) for name in names if name not in unused}


def _requirement(name: str) -> str:
    """Only the newest NumPy has such a build. ezdxf imports it, and no file depends on it."""
    return name if name == "numpy" else f"{name}=={version(name)}"


def _archive(home: Path, stem: str, files: Files) -> str:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
    name = f"{stem}-{hashlib.sha256(buffer.getvalue()).hexdigest()[:10]}.zip"
    _write(home / name, buffer.getvalue())
    return name


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


if __name__ == "__main__":
    if sys.argv[2:] or "".join(sys.argv[1:]).startswith("-"):
        sys.exit(__doc__)
    build(target := Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
    print(f"The site is in {target}. To try it: python -m http.server -b 127.0.0.1 -d {target}")
