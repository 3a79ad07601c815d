"""Rebuild templates/fonts from the upstream font files.

    pip install fonttools skia-pathops
    python scripts/build_fonts.py FOLDER...

The folders are searched for the files named below, and a font whose source is absent is left as
it is. Names with an underscore are Google Fonts' static files (npm: @expo-google-fonts/nunito,
noto-sans, noto-sans-arabic, noto-sans-sc and so on). The rest are in Debian's fonts-noto-core,
fonts-noto-extra and fonts-sil-andika. The lists of common Han characters come from
Unihan_OtherMappings.txt.bz2, in Debian's unicode-data.

Andika's licence reserves its name for unchanged copies, so it is copied whole.
"""

import bz2
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

TARGET = Path(__file__).parent.parent / "templates" / "fonts"
EUROPEAN = "20-7E,A0-24F,2B9-2BC,2C6-2DD,300-30C,370-52F,1E00-1EFF,2010-20BF,2116,2122,2212"
JOINERS = "20,A0,200C-200F,25CC"
EAST_ASIAN = "20,3000-303F,30FB,30FC,FF01-FF5E,FFE0-FFE6"
SYMBOLS = "2100-23FF,2460-24FF,25A0-27FF,2900-297F,2B00-2BFF"
# Characters in people's names that the national lists leave out.
IN_NAMES = "堃喆犇玥珺祎昇淼煊婳翀赟旻彧瑄芃甯峯綉珏瑢嫚彣栢邨﨑髙德濵栁桒𠮷"

# Without kerning or ligatures, these can be measured and set without being shaped.
PLAIN = {
    "Nunito-Medium": "Nunito_500Medium.ttf",
    "Nunito-Bold": "Nunito_700Bold.ttf",
    "Nunito-Black": "Nunito_900Black.ttf",
    "Nunito-MediumItalic": "Nunito_500Medium_Italic.ttf",
    "Nunito-BoldItalic": "Nunito_700Bold_Italic.ttf",
    "NotoSans-Regular": "NotoSans-Regular.ttf",
    "NotoSans-SemiBold": "NotoSans-SemiBold.ttf",
    "NotoSans-ExtraBold": "NotoSans-ExtraBold.ttf",
    "NotoSans-CondensedBold": "NotoSans-CondensedBold.ttf",
}
SCRIPTS = {
    "Arabic": f"{JOINERS},600-6FF,750-77F,FD3E,FD3F,FDF2,FDFA,FDFC",
    "Hebrew": f"{JOINERS},590-5FF,FB1D-FB4F",
    "Devanagari": f"{JOINERS},900-97F",
}


def find(name: str) -> Path | None:
    return next((path for folder in sys.argv[1:] for path in Path(folder).rglob(name)), None)


def han(*lists: str) -> str:
    """The characters in any of Unihan's `lists`, and those for names."""
    if not (path := find("Unihan_OtherMappings.txt.bz2")):
        sys.exit("Unihan_OtherMappings.txt.bz2 is in none of the folders given.")
    codes = [f"{ord(character):X}" for character in IN_NAMES]
    for line in bz2.decompress(path.read_bytes()).decode().splitlines():
        if line.startswith("U+"):
            code, field, value = line.split("\t")
            # Big5 puts its 5,401 common characters first.
            if field in lists and (field != "kBigFive" or value < "C680"):
                codes.append(code[2:])
    return ",".join(codes)


def cut_down(name: str, source: str, unicodes: str, shaped: bool = False) -> None:
    if not (path := find(source)):
        print(f"{source} was not found, so {name} is left as it is.")
        return
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.drop_tables += ["MATH", "BASE", "STAT", "vhea", "vmtx"]
    if not shaped:
        options.layout_features = []
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(unicodes))
    font = TTFont(path, recalcTimestamp=False)
    subsetter.subset(font)
    removeOverlaps(font, ignoreErrors=True)  # a laser would engrave overlapping strokes as holes
    font["name"].removeNames(nameID=6)
    font["name"].setName(name, 6, 3, 1, 0x409)  # a PDF names its fonts so, and verify finds them
    font.save(TARGET / f"{name}.ttf")


if __name__ == "__main__":
    for name, source in PLAIN.items():
        cut_down(name, source, EUROPEAN)
    for script, unicodes in SCRIPTS.items():
        for weight, number in (("Medium", 500), ("Bold", 700)):
            family = f"NotoSans{script}"
            cut_down(f"{family}-{weight}", f"{family}_{number}{weight}.ttf", unicodes, shaped=True)
    rare = "20-7E,A0-36F,1D00-1DBF,1E00-1FFF,2000-218F"  # phonetics, stacked accents, fractions
    cut_down("NotoSans-Medium", "NotoSans_500Medium.ttf", rare, shaped=True)
    cut_down("NotoSansMath-Regular", "NotoSansMath_400Regular.ttf", f"20,{SYMBOLS}")
    cut_down("NotoSansSymbols-Medium", "NotoSansSymbols_500Medium.ttf", f"20,{SYMBOLS}")
    cut_down("NotoSansSymbols2-Regular", "NotoSansSymbols2_400Regular.ttf", f"20,{SYMBOLS}")
    for region, unicodes in {
        "KR": "3131-318E,AC00-D7A3",
        "JP": "3041-30FF,3220-33FF,FF61-FF9F," + han("kJis0", "kJoyoKanji", "kJinmeiyoKanji"),
        "SC": han("kGB0", "kTGH"),
        "TC": "3105-312F," + han("kBigFive", "kGB1", "kKoreanEducationHanja"),
    }.items():
        family = f"NotoSans{region}"
        cut_down(f"{family}-Medium", f"{family}_500Medium.ttf", f"{EAST_ASIAN},{unicodes}")
    if andika := find("Andika-Regular.ttf"):
        shutil.copyfile(andika, TARGET / andika.name)
