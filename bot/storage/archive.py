"""The backup file: gzip over a title line, a JSON manifest, each table as COPY text, and their SHA-256."""

import gzip
import hashlib
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from bot.errors import SetupError

_TITLE = b"debertz-backup 1\n"
_GZIP_MAGIC = b"\x1f\x8b"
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
    path = path.resolve()
    _refuse_to_replace_other_files(path)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".debertz-backup-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6) as stream:
                writer = ArchiveWriter(stream, manifest)
                yield writer
                writer.seal()
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    _sync_folder(path.parent)


def _refuse_to_replace_other_files(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(_GZIP_MAGIC)) in (b"", _GZIP_MAGIC):
                return
    if path.exists():
        raise SetupError(f"{path} exists and is not a backup. Name another file.")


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
