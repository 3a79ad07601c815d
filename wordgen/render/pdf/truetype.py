"""A small TrueType font with a glyph for each cluster, made to be embedded.

PDF gives each glyph its own text. Drawing a whole cluster as one glyph is therefore what lets "कि"
be found and copied, although its vowel is drawn first. fontTools could write these tables, but
takes longer to load than a worksheet takes to make.
"""

import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, pairwise

from wordgen.render.face import Cluster, Face

Ring = list[tuple[complex, bool]]  # a contour's points in font units, and which are on the curve
_Bounds = tuple[int, int, int, int]


def rings(face: Face, cluster: Cluster) -> list[Ring]:
    """The cluster's outline as TrueType has it, with quadratic curves alone."""
    found = []
    for contour in face.cluster_outline(cluster):
        ring: Ring = []
        for step in contour:
            points = [z * face.em for z in step]
            if len(points) == 3:
                from fontTools.cu2qu import curve_to_quadratic

                curve = [(z.real, z.imag) for z in (ring[-1][0], *points)]
                points = [complex(*point) for point in curve_to_quadratic(curve, 0.5)[1:]]
            ring += [(z, False) for z in points[:-1]]
            ring.append((points[-1], True))
        found.append(ring[:-1] if len(ring) > 1 and ring[0] == ring[-1] else ring)
    return found


def font_file(face: Face, clusters: Mapping[int, Cluster]) -> tuple[bytes, _Bounds]:
    """The font, given its clusters by code, and the box about all its glyphs in font units."""
    codes = sorted(clusters)
    glyphs = [(b"", (0, 0, 0, 0), 0, 0), *(_glyph(face, clusters[code]) for code in codes)]
    data, boxes, points, contours = zip(*glyphs, strict=True)
    widths = [0, *(max(0, round(clusters[code].width * face.em)) for code in codes)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    box, count = (min(lefts), min(bottoms), max(rights), max(tops)), len(glyphs)
    numbers = {code: number for number, code in enumerate(codes, 1)}
    by_code = [numbers.get(code, 0) for code in range(256)]
    one, magic, dates = 0x10000, 0x5F0F3CF5, [3_029_529_600] * 2  # 1 January 2000
    tables = {
        "OS/2": face.table("OS/2"),
        "cmap": struct.pack(">4HL5H256H", 0, 1, 1, 0, 12, 6, 522, 0, 0, 256, *by_code),
        "glyf": b"".join(data) or bytes(4),
        "head": struct.pack(
            ">4L2H2Q4h5h", one, one, 0, magic, 3, face.em, *dates, *box, 0, 6, 2, 1, 0
        ),
        "hhea": struct.pack(
            ">L3hH4h14xH", one, box[3], box[1], 0, max(widths), box[0], 0, box[2], 1, count
        ),
        "hmtx": b"".join(struct.pack(">Hh", *pair) for pair in zip(widths, lefts, strict=True)),
        "loca": struct.pack(f">{count + 1}L", 0, *accumulate(map(len, data))),
        "maxp": struct.pack(">L6H16x", one, count, max(points), max(contours), 0, 0, 2),
        "name": face.table("name"),  # with its maker's copyright
        "post": struct.pack(">L28x", 3 * one),
    }
    return _assembled({tag: table for tag, table in tables.items() if table}), box


@lru_cache(maxsize=2048)
def _glyph(face: Face, cluster: Cluster) -> tuple[bytes, _Bounds, int, int]:
    """Its entry in the `glyf` table, its box, and its numbers of points and contours."""
    outline = rings(face, cluster)
    points = [point for ring in outline for point in ring]
    if not points:
        return b"", (0, 0, 0, 0), 0, 0
    xs, ys = [round(z.real) for z, _ in points], [round(z.imag) for z, _ in points]
    box = min(xs), min(ys), max(xs), max(ys)
    ends = [end - 1 for end in accumulate(map(len, outline))]
    flags = bytes(on_curve for _, on_curve in points)
    moves = [b - a for values in (xs, ys) for a, b in pairwise([0, *values])]
    layout = f">5h{len(ends)}Hxx{len(flags)}s{len(moves)}h"
    return (
        _padded(struct.pack(layout, len(ends), *box, *ends, flags, *moves)),
        box,
        len(xs),
        len(ends),
    )


def _assembled(tables: Mapping[str, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    index = struct.pack(
        ">L4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power)
    )
    body, start, adjustment = b"", 12 + 16 * len(tables), 0
    for tag, table in tables.items():
        index += struct.pack(">4s3L", tag.encode(), _checksum(table), start + len(body), len(table))
        if tag == "head":
            adjustment = start + len(body) + 8
        body += _padded(table)
    file = bytearray(index + body)
    struct.pack_into(">L", file, adjustment, (0xB1B0AFBA - _checksum(index + body)) % 2**32)
    return bytes(file)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    data = _padded(data)
    return int(sum(struct.unpack(f">{len(data) // 4}L", data))) % 2**32
