"""Making an Office file repeat byte for byte."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def without_dates(archive: io.BytesIO) -> bytes:
    """A zip archive packed again, because each of its members carries the time."""
    with ZipFile(archive) as source, ZipFile(packed := io.BytesIO(), "w") as target:
        for name in source.namelist():
            member = ZipInfo(name)
            member.create_system = 0
            target.writestr(member, source.read(name), ZIP_DEFLATED)
    return packed.getvalue()
