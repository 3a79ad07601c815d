"""The outer form of a PDF file: numbered objects, and the table that says where each starts."""

import hashlib
import zlib


class Objects:
    """A file being put together. Each object is written in PDF syntax, and named by a reference."""

    def __init__(self) -> None:
        self.bodies: list[bytes] = []

    def add(self, body: str | bytes = "null") -> str:
        """Add an object, and return a reference to it, such as "7 0 R"."""
        self.bodies.append(body.encode("ascii") if isinstance(body, str) else body)
        return f"{len(self.bodies)} 0 R"

    def replace(self, reference: str, body: str) -> None:
        """Fill in an object that others had to refer to before it could be written."""
        self.bodies[int(reference.split()[0]) - 1] = body.encode("ascii")

    def stream(self, data: bytes, keys: str = "") -> str:
        """Add data, compressed, with any other `keys` for its dictionary."""
        return self.encoded_stream(zlib.compress(data), keys + "/Filter/FlateDecode")

    def encoded_stream(self, data: bytes, keys: str) -> str:
        """Add data as it is. `keys` must name the filter that decodes it."""
        head = f"<<{keys}/Length {len(data)}>>".encode("ascii")
        return self.add(b"%b\nstream\n%b\nendstream" % (head, data))

    def file(self, version: str, catalog: str, info: str) -> bytes:
        """The whole file. Its ID is a digest of its objects, so equal content gives equal bytes."""
        parts = [b"%PDF-" + version.encode() + b"\n%\xe2\xe3\xcf\xd3\n"]
        digest, position, rows = hashlib.sha256(), len(parts[0]), ["0000000000 65535 f \n"]
        for number, body in enumerate(self.bodies, 1):
            digest.update(body)
            rows.append(f"{position:010} 00000 n \n")
            head, tail = b"%d 0 obj\n" % number, b"\nendobj\n"
            parts += (head, body, tail)
            position += len(head) + len(body) + len(tail)
        mark = f"<{digest.hexdigest()[:32]}>"
        trailer = f"<</Size {len(rows)}/Root {catalog}/Info {info}/ID[{mark}{mark}]>>"
        end = f"xref\n0 {len(rows)}\n{''.join(rows)}trailer\n{trailer}\nstartxref\n{position}\n"
        return b"".join([*parts, end.encode(), b"%%EOF\n"])


def string(text: str) -> str:
    """Any text as a PDF string."""
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
