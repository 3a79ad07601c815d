"""Letters as outlines, for cutters and for pictures that must look the same without the font."""

from wordgen.render.shapes import Contour, Path, Style, Text
from wordgen.render.text import cluster_place, placed_runs


def outline(text: Text, lang: str = "") -> Path:
    """The ink of a line of text, straight or bent, as one path."""
    contours: list[Contour] = []
    runs, left = placed_runs(text, lang)
    for run in runs:
        for cluster, x in run.clusters:
            origin, turn = cluster_place(text, cluster, left + x * text.size)
            for contour in run.face.cluster_outline(cluster):
                steps: list[tuple[float, ...]] = []
                for index, step in enumerate(contour):
                    if len(step) == 2:  # a quadratic curve, which shapes have only as a cubic
                        start, (control, end) = contour[index - 1][-1], step
                        step = ((start + 2 * control) / 3, (end + 2 * control) / 3, end)
                    points = (origin + z.conjugate() * text.size * turn for z in step)
                    steps.append(tuple(value for z in points for value in (z.real, z.imag)))
                contours.append(steps)
    return Path(contours, Style(text.colour, nonzero=True))
