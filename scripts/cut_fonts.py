"""Cuts the shipped fonts from Debian's fonts-noto-cjk and fonts-roboto-slab.

Run it as ``uv run python scripts/cut_fonts.py`` after adding rare characters to a text.
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parent.parent
FONTS = ROOT / "images" / "fonts"
TRADITIONAL_FACE = 3
BLOCKS = [
    (0x20, 0x7E),  # ASCII
    (0xA1, 0xAC),  # Latin, without the soft hyphen
    (0xAE, 0x17F),
    (0x391, 0x451),  # Greek and Cyrillic
    (0x1EA0, 0x1EF9),  # Vietnamese
    (0x2010, 0x2026),  # Punctuation
    (0x3001, 0x3011),
    (0x3041, 0x30FF),  # Kana
    (0xFF01, 0xFF5E),  # Full-width forms
]


def double_bytes(encoding: str, first: int, last: int) -> Iterator[str]:
    for code in range(first, last + 1):
        try:
            yield code.to_bytes(2).decode(encoding)
        except UnicodeDecodeError:
            continue


def wanted() -> set[str]:
    return {
        *(chr(code) for first, last in BLOCKS for code in range(first, last + 1)),
        *"".join(double_bytes("big5", 0xA440, 0xC67E)),  # The common Traditional characters
        *"".join(double_bytes("gb2312", 0xB0A1, 0xF7FE)),  # All of the Simplified standard
        *"".join(path.read_text("utf-8") for path in (ROOT / "bot" / "locales").rglob("*.ftl")),
        *"−×★♠♥♣♦",
    }


def cut(font: TTFont, characters: Iterable[str], name: str) -> str:
    subsetter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(FONTS / name)
    return "".join(map(chr, sorted(font.getBestCmap())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/opentype"))
    source = parser.parse_args().fonts
    noto = source / "noto" / "NotoSansCJK-Bold.ttc"
    text = TTFont(noto, fontNumber=TRADITIONAL_FACE, recalcTimestamp=False)
    (FONTS / "text.txt").write_text(cut(text, wanted(), "text.otf") + "\n", "utf-8")
    slab = TTFont(source / "roboto" / "slab" / "RobotoSlab-Bold.otf", recalcTimestamp=False)
    cut(slab, "0123456789AJQK", "ranks.otf")


if __name__ == "__main__":
    main()
