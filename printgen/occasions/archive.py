"""This module packs an occasion as a zip, and opens one, within limits and without writing outside its folder."""

import io
import unicodedata
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from printgen.job.files.reading import find_job
from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, error, quoted
from printgen.model.files import MB
from printgen.occasions.copying import from_folder
from printgen.occasions.job_file import JOB_FILE
from printgen.occasions.named_files import YAML_SUFFIXES, own_files
from printgen.occasions.names import check_path, is_safe_path
from printgen.occasions.saving import explaining_failures
from printgen.occasions.store import Occasions

MAX_FILES = 2000
_UTF8_NAMES = 0x800
# Other methods unpack without bound before their size is checked.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def zip_of(occasions: Occasions, key: str) -> bytes:
    """Return an occasion's files as a zip. One that `open_zip` would refuse is refused here."""
    packed = io.BytesIO()
    with occasions.lock, explaining_failures():
        folder = occasions.folder_of(key)
        paths = own_files(folder)
        for path in paths:
            check_path(path.relative_to(folder).as_posix())
        _check_size([path.stat().st_size for path in paths])
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in paths:
                archive.write(path, path.relative_to(folder))
    _check_size([packed.tell()])
    return packed.getvalue()


def open_zip(occasions: Occasions, data: bytes) -> str:
    """Save the occasion in a zip as a new one, and return its key."""
    with explaining_failures(), TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True) as unpacked:
        for name, content in _contents(data).items():
            path = Path(unpacked, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        start = from_folder(_job_file(Path(unpacked)))
    return occasions.add(start, is_saved=True)


def _contents(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            _check_size([member.file_size for member in members])
            named = [(name, member) for member in members if (name := _name(member))]
            _check_distinct([name for name, _member in named])
            if any(member.compress_type not in _METHODS for _name, member in named):
                raise _unreadable()
            return {name: _read(archive, member) for name, member in named}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as failure:
        raise _unreadable() from failure


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpack no more than the size that the member states, which may be a lie."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _name(member: zipfile.ZipInfo) -> str:
    """Return a member's name, or "" for a folder and for what a file manager adds."""
    name = member.filename.replace("\\", "/").removeprefix("./")
    if not member.flag_bits & _UTF8_NAMES:
        raw = name.encode("cp437")
        try:
            name = raw.decode()  # macOS writes UTF-8 without saying so
        except UnicodeDecodeError:
            name = raw.decode("cp850")  # Windows in Western Europe, where cp437 would lose ø
    name = unicodedata.normalize("NFC", name)
    parts = name.split("/")
    is_hidden = any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in parts)
    if ".." not in parts and (is_hidden or not parts[-1]):
        return ""
    if not is_safe_path(name):
        raise _bad_name(name)
    return name


def _check_distinct(names: list[str]) -> None:
    """Refuse names that would be one file, or a file and a folder, where letter case is ignored."""
    taken = {str(parent) for name in names for parent in PurePosixPath(name.casefold()).parents}
    for name in names:
        if name.casefold() in taken:
            raise _bad_name(name)
        taken.add(name.casefold())


def _check_size(sizes: list[int]) -> None:
    megabytes = MAX_MEGABYTES["zip"]
    if len(sizes) > MAX_FILES or sum(sizes) > megabytes * MB:
        raise error(
            _(
                "the occasion is over a zip's limit of {megabytes} MB or {files} files",
                megabytes=megabytes,
                files=MAX_FILES,
            ),
            hint=_("copy its folder into the folder “occasions” on the other machine instead"),
        )


def _job_file(unpacked: Path) -> Path:
    """Return the job file nearest the top, as a file manager puts the occasion's folder itself in the zip."""
    paths = [path for path in own_files(unpacked) if path.suffix.casefold() in YAML_SUFFIXES]
    for path in sorted(paths, key=lambda path: (len(path.parts), path.name != JOB_FILE)):
        if find_job(str(path)):
            return path
    raise error(_("the zip holds no occasion"), hint=_("download the occasion from printgen's first screen"))


def _bad_name(name: str) -> PrintgenError:
    return error(
        _("the zip is not opened, as an occasion cannot hold a file named {name}", name=quoted(name)),
        hint=_("download the occasion from printgen's first screen"),
    )


def _unreadable() -> PrintgenError:
    return error(
        _("the zip is damaged, has a password, or is packed in an unusual way"),
        hint=_("download the occasion from printgen's first screen"),
    )
