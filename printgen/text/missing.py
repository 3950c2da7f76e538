"""The error for a character that no available font has."""

import sys
import unicodedata
from pathlib import Path

from printgen.messages.message import Joined, _, for_command
from printgen.messages.problems import BadValueError, as_typed

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
# The first is the one to name where none is installed.
_USUAL_FILES = {
    "win32": ("C:/Windows/Fonts/msyh.ttc", "C:/Windows/Fonts/simsun.ttc"),
    "darwin": ("/System/Library/Fonts/Hiragino Sans GB.ttc", "/Library/Fonts/Arial Unicode.ttf"),
    "linux": (
        "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    ),
}
_NOTO_FACES = "end its name with #SC or #TC for simplified or traditional Chinese, #JP for Japanese or #KR for Korean"
_KOREAN_FILES = {"win32": ("C:/Windows/Fonts/malgun.ttf",), "darwin": ("/System/Library/Fonts/AppleSDGothicNeo.ttc",)}


def missing_character(character: str) -> BadValueError:
    """Return the error for this character. For East Asian text, its hint names a font of this system."""
    name = unicodedata.name(character, "control character")
    code = f"U+{ord(character):04X}"
    # Unicode's names are English.
    named = for_command(Joined(" ", [f'"{character}"', f"({code})"]), f'"{character}" ({code} {name})')
    if not character.isprintable():
        return BadValueError(_("{character} cannot be printed", character=named), _("remove it"))
    hint = _("pass --font FILE with a font that has it, or remove it")
    if name.startswith(_EAST_ASIAN):
        files = _USUAL_FILES.get(sys.platform, _USUAL_FILES["linux"])
        if name.startswith("HANGUL"):
            files = _KOREAN_FILES.get(sys.platform, files)
        installed = next((file for file in files if Path(file).is_file()), None)
        if installed:
            hint = _("pass --font {file}", file=as_typed(installed))
        else:
            hint = _(
                "pass --font FILE with a font that has it; once installed, a usual one is {file}",
                file=as_typed(files[0]),
            )
        if "NotoSansCJK" in (installed or files[0]):
            hint = for_command(hint, f"{hint}; {_NOTO_FACES}")
    return BadValueError(_("the font lacks {character}", character=named), hint)
