"""The system account that Postgres runs as: the bot's own, unless that is root, which Postgres refuses."""

import os
import pwd
import stat
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Self

from bot.errors import SetupError


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int

    @classmethod
    def for_cluster(cls, folder: Path) -> Self:
        if os.geteuid() != 0:
            return cls(os.geteuid(), os.getegid())
        if folder.exists() and (status := folder.stat()).st_uid != 0:
            return cls(status.st_uid, status.st_gid)
        for name in ("postgres", "nobody"):
            try:
                user = pwd.getpwnam(name)
            except KeyError:
                continue
            return cls(user.pw_uid, user.pw_gid)
        raise SetupError("Postgres does not run as root. Start the bot as another user, or set DATABASE_URL.")

    @property
    def is_borrowed(self) -> bool:
        return self.uid != os.geteuid()

    def can_reach(self, folder: Path) -> bool:
        return not self.is_borrowed or all(self._can_enter(step.stat()) for step in (folder, *folder.parents))

    def _can_enter(self, status: os.stat_result) -> bool:
        if status.st_uid == self.uid:
            return bool(status.st_mode & stat.S_IXUSR)
        return bool(status.st_mode & (stat.S_IXGRP if status.st_gid == self.gid else stat.S_IXOTH))

    def make_private_folder(self, folder: Path) -> None:
        """Refuses a folder that somebody else has put there."""
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        if not stat.S_ISDIR(status.st_mode) or status.st_uid not in (self.uid, os.geteuid()):
            raise SetupError(f"{folder} is not the bot's own folder. Remove it.")
        folder.chmod(0o700)
        if self.is_borrowed:
            os.chown(folder, self.uid, self.gid, follow_symlinks=False)

    def adopt(self, folder: Path) -> None:
        """Takes over data that root has copied or unpacked, and so owns."""
        if self.is_borrowed and folder.stat().st_uid == 0:
            for path in (*folder.rglob("*"), folder):
                os.chown(path, self.uid, self.gid, follow_symlinks=False)
        folder.chmod(0o700)

    def spawn(
        self, command: Sequence[str | Path], data: Path, log: BinaryIO, lock: int
    ) -> subprocess.Popen[bytes]:
        """Starts a Postgres program on the folder `data`. It and its children inherit the open `lock`."""
        descriptor = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
        try:
            return subprocess.Popen(
                [*command, "-D", self._path_to(data, descriptor)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                # Neither the token nor the host's PGPORT and the like are Postgres's business.
                env={"PATH": os.defpath, "LC_ALL": "C"},
                pass_fds=(descriptor, lock),
                # The terminal's Ctrl-C is for the bot, which needs the database to finish its work.
                start_new_session=True,
                user=self.uid if self.is_borrowed else None,
                group=self.gid if self.is_borrowed else None,
                extra_groups=[] if self.is_borrowed else None,
            )
        finally:
            os.close(descriptor)

    def _path_to(self, data: Path, descriptor: int) -> str:
        if self.can_reach(data):
            return str(data)
        # Handing over the open folder lets Postgres into it alone, while root's home stays closed.
        if Path("/proc/self/fd").is_dir():
            return f"/proc/self/fd/{descriptor}"
        raise SetupError(f"Only root can reach {data}. Set DEBERTZ_DATA_DIR to a folder under /var.")
