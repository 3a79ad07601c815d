"""Rebuild templates/fonts from the upstream font files.

    pip install skia-pathops
    python scripts/build_fonts.py FOLDER...

The folders are searched for Nunito's static TrueType files (Google Fonts), Noto Sans (Debian's
fonts-noto-core and fonts-noto-extra) and Andika (fonts-sil-andika). Nunito and Noto are cut down
to the scripts that wordgen prints, since a smaller font loads faster. Andika's licence reserves
its name for unchanged copies, so it is copied whole.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

TARGET = Path(__file__).parent.parent / "templates" / "fonts"
UNICODES = "20-7E,A0-24F,2B9-2BC,2C6-2DD,300-30C,370-52F,1E00-1EFF,2010-20BF,2116,2122,2212"
CUT_DOWN = {
    "Nunito_500Medium.ttf": "Nunito-Medium.ttf",
    "Nunito_700Bold.ttf": "Nunito-Bold.ttf",
    "Nunito_900Black.ttf": "Nunito-Black.ttf",
    "NotoSans-Regular.ttf": "NotoSans-Regular.ttf",
    "NotoSans-SemiBold.ttf": "NotoSans-SemiBold.ttf",
    "NotoSans-ExtraBold.ttf": "NotoSans-ExtraBold.ttf",
    "NotoSans-CondensedBold.ttf": "NotoSans-CondensedBold.ttf",
}


def find(name: str) -> Path:
    for folder in sys.argv[1:]:
        for path in Path(folder).rglob(name):
            return path
    sys.exit(f"{name} is in none of the folders given.")


if __name__ == "__main__":
    for source, target in CUT_DOWN.items():
        subset.main(
            [
                str(find(source)),
                f"--output-file={TARGET / target}",
                f"--unicodes={UNICODES}",
                "--layout-features=",
                "--no-hinting",
                "--name-IDs=0,1,2,3,4,5,6,13,14",
            ]
        )
        font = TTFont(TARGET / target, recalcTimestamp=False)
        removeOverlaps(font)  # a laser would engrave overlapping strokes as holes
        font.save(TARGET / target)
    shutil.copyfile(find("Andika-Regular.ttf"), TARGET / "Andika-Regular.ttf")
