"""The backup file: gzip over a title line, a JSON manifest, each table as COPY text, and their SHA-256."""

import gzip
import hashlib
import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from bot.errors import SetupError
from bot.storage.drafts import draft_in

_ANY_TITLE = b"debertz-backup "
_TITLE = _ANY_TITLE + b"1\n"
# COPY escapes every backslash, so no row looks like this.
_END_OF_TABLE = b"\\.\n"
_LONGEST_LINE = 64 * 2**20
_CHUNK = 2**18


class Manifest(BaseModel):
    revision: str
    tables: dict[str, list[str]]
    """Column names by table, in the order of the file."""
    sequences: dict[str, int]


class ArchiveWriter:
    def __init__(self, stream: gzip.GzipFile, manifest: Manifest) -> None:
        self._stream = stream
        self._digest = hashlib.sha256()
        self.write(_TITLE + manifest.model_dump_json().encode() + b"\n")

    def write(self, rows: bytes) -> None:
        self._digest.update(rows)
        self._stream.write(rows)

    def end_table(self) -> None:
        self.write(_END_OF_TABLE)

    def seal(self) -> None:
        self._stream.write(self._digest.hexdigest().encode() + b"\n")


@contextmanager
def write_archive(path: Path, manifest: Manifest) -> Iterator[ArchiveWriter]:
    """The file appears whole, on disk and readable by its owner alone, or an earlier one stays as it was."""
    _refuse_to_replace_other_files(path)
    path = path.resolve()
    with draft_in(path.parent) as draft:
        with draft.open("r+b") as file:
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6) as stream:
                writer = ArchiveWriter(stream, manifest)
                yield writer
                writer.seal()
            file.flush()
            os.fsync(file.fileno())
        # Again, since a backup takes a while.
        _refuse_to_replace_other_files(path)
        draft.replace(path)
    _sync_folder(path.parent)


def _refuse_to_replace_other_files(path: Path) -> None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return
    if not stat.S_ISREG(status.st_mode) or (status.st_size and not _is_backup(path)):
        raise SetupError(f"{path} exists and is not a backup. Name another file.")


def _is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as stream:
            return stream.read(len(_ANY_TITLE)) == _ANY_TITLE
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class ArchiveReader:
    """Reads from the start of the file. Any fault in it is a SetupError."""

    def __init__(self, file: BinaryIO) -> None:
        file.seek(0)
        self._name = file.name
        self._digest = hashlib.sha256()
        self._stream = gzip.GzipFile(mode="rb", fileobj=file)
        if self._line() != _TITLE:
            raise self._damaged()
        try:
            self.manifest = Manifest.model_validate_json(self._line())
        except ValidationError:
            raise self._damaged() from None

    def next_table(self) -> Iterator[bytes]:
        chunk = bytearray()
        while (line := self._line()) != _END_OF_TABLE:
            if not line.endswith(b"\n"):
                raise self._damaged()
            chunk += line
            if len(chunk) >= _CHUNK:
                yield bytes(chunk)
                chunk.clear()
        yield bytes(chunk)

    def check_seal(self) -> None:
        """To be called after the last table."""
        expected = self._digest.hexdigest().encode() + b"\n"
        if self._line() != expected or self._line():
            raise self._damaged()

    def verify(self) -> None:
        for _table in self.manifest.tables:
            for _chunk in self.next_table():
                pass
        self.check_seal()

    def _line(self) -> bytes:
        try:
            line = self._stream.readline(_LONGEST_LINE)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise self._damaged() from None
        self._digest.update(line)
        return line

    def _damaged(self) -> SetupError:
        return SetupError(
            f"{self._name} is damaged, cut short or not a backup, so nothing was changed. Use another copy."
        )
