"""The backups that the server keeps of its SQLite file, and restoring one."""

import errno
import filecmp
import hashlib
import logging
import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Literal

from sobremesa.core.errors import BadInput, Refusal, shown
from sobremesa.storage import backup, disk
from sobremesa.storage.revisions import revisions
from sobremesa.tables.runtime.threads import in_thread
from sobremesa.words import Phrase, _

log = logging.getLogger(__name__)

Reason = Literal["daily", "manual", "upgrade", "restore"]

DAYS_KEPT: dict[Reason, int] = {"daily": 7, "manual": 3, "upgrade": 3, "restore": 3}
"""For each reason, of how many days the backups are kept. A day without one does not count."""
LATEST_OF_A_DAY = 4
"""How many of one day's are kept beside its first, which is from before whatever went wrong that day."""
SPARE_BYTES = 20_000_000
"""The room that a backup must leave on the disk, so that it never costs a move."""
SECONDS_BETWEEN_CHECKS = 60
SECONDS_AFTER_FAILURE = 15 * 60
STAMP = "%Y-%m-%d-%H%M%SZ"


@dataclass(frozen=True)
class Backup:
    name: str
    made_at: float
    size: int
    reason: Reason

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.made_at)


class Backups:
    """The folder `backups` beside a database. Whoever changes it holds the database's lock."""

    def __init__(self, file: Path) -> None:
        self.file = disk.real_path(file)
        self.folder = self.file.parent / "backups"
        self.failure: Phrase | None = None
        """Why the last automatic backup failed, until one succeeds."""
        self._names = re.compile(rf"{re.escape(self.file.name)}-([\d-]+Z)-({'|'.join(DAYS_KEPT)})\.sqlite3")
        self._busy = threading.Lock()

    def all(self) -> list[Backup]:
        """Return the backups, the newest first. Other files in the folder are never listed or removed."""
        found = []
        for path in self._files():
            if named := self._names.fullmatch(path.name):
                with suppress(OSError, ValueError):
                    made_at = datetime.strptime(named[1], STAMP).replace(tzinfo=UTC).timestamp()
                    reason = next(each for each in DAYS_KEPT if each == named[2])
                    found.append(Backup(path.name, made_at, path.stat().st_size, reason))
        return sorted(found, key=lambda each: each.made_at, reverse=True)

    def make(self, reason: Reason = "manual") -> Backup:
        with self._busy, _explaining("backup-failed", _("The backup couldn't be made. {cause}")):
            made = self._make(reason)
        self.failure = None
        return made

    def before_opening(self) -> None:
        """Back up if opening will migrate the database. If that fails, so does this."""
        try:
            revision = backup.revision_of(self.file)
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, backup.Damaged) and self.all():
                why = _(
                    "The saved games in {file} are damaged, but there are backups. Move that file to another "
                    "folder, start Sobremesa again, and restore a backup on the page “This computer”.",
                    file=self.file,
                )
                raise BadInput("bad-database", why) from None
            return  # opening makes the file, or says what is wrong with it
        if revision in revisions()[1:]:
            why = _("This version of Sobremesa must back up your games before it opens them. {cause}")
            with self._busy, _explaining("backup-failed", why):
                self._keep("upgrade")

    def daily(self) -> AbstractContextManager[None]:
        """Make a backup on each day that the server runs. The database must have been opened."""
        return in_thread(self._run_daily)

    def make_if_due(self) -> None:
        """Make today's backup if there is none. A failure is logged, and kept in `failure`."""
        today = date.fromtimestamp(time.time())
        if any(each.reason == "daily" and each.day == today for each in self.all()):
            return
        try:
            with _explaining("backup-failed", _("The backup couldn't be made. {cause}")):
                # Once a lost file has been started afresh, copies of nothing would push out the good ones.
                if backup.has_games(self.file):
                    self.make("daily")
        except Refusal as error:
            if error.phrase != self.failure:
                log.error("%s", error)
            self.failure = error.phrase

    def check(self, name: str) -> None:
        """Raise what `restore` would about the backup itself. The database may be open."""
        _check_restorable(self._path_of(name))

    def restore(self, name: str) -> None:
        self.restore_file(self._path_of(name))

    def restore_file(self, source: Path) -> Path | None:
        """Replace the closed database with a copy of `source`. Return where what it replaced is kept."""
        _check_restorable(source)
        why = _("The backup couldn't be restored, and nothing has changed. {cause}")
        with self._busy, _explaining("restore-failed", why), backup.checked_copy(source, self.file) as copy:
            kept = None
            if self.file.exists() and self.file.stat().st_size:
                with suppress(backup.Damaged):
                    backup.fold_in_log(self.file)
                kept = self._keep("restore")
            backup.replace(self.file, copy)
        return kept

    def _run_daily(self, stopping: threading.Event) -> None:
        # A timer stands still while the computer sleeps, so it only says when to look at the calendar.
        self.make_if_due()
        while not stopping.wait(SECONDS_AFTER_FAILURE if self.failure else SECONDS_BETWEEN_CHECKS):
            self.make_if_due()

    def _make(self, reason: Reason) -> Backup:
        self._prepare_folder()
        earlier, now = self.all(), int(time.time())
        # A name is good to the second, and must show the order of backups made within one.
        now = max((int(each.made_at) + 1 for each in earlier if 0 <= each.made_at - now < 60), default=now)
        name = f"{self.file.name}-{datetime.fromtimestamp(now, UTC):{STAMP}}-{reason}.sqlite3"
        with backup.checked_copy(self.file, self.folder / name) as copy:
            if reason in ("upgrade", "restore"):  # an upgrade that fails is tried at every start
                for each in earlier:
                    if each.reason == reason and filecmp.cmp(copy, self.folder / each.name, shallow=False):
                        return each
            made = Backup(name, now, copy.stat().st_size, reason)
            disk.put_in_place(copy, self.folder / name)
        for each in _outdated(self.all(), made):
            with suppress(OSError):  # on Windows, a virus scanner may have it open
                (self.folder / each.name).unlink()
        return made

    def _keep(self, reason: Reason) -> Path:
        """Back up the closed database. If it is damaged, copy its files as they are, to be kept for good."""
        with suppress(backup.Damaged):
            return self.folder / self._make(reason).name
        with self.file.open("rb") as opened:
            digest = hashlib.file_digest(opened, "sha256").hexdigest()[:8]
        kept = self.folder / f"{self.file.name}-damaged-{digest}.sqlite3"
        partial = kept.with_name(kept.name + backup.PARTIAL)
        for source, target in [(self.file, kept), *zip(*map(backup.logs_of, (self.file, kept)), strict=True)]:
            if source.exists():
                shutil.copy(source, partial)
                disk.put_in_place(partial, target)
        return kept

    def _prepare_folder(self) -> None:
        self.folder.mkdir(exist_ok=True, mode=0o700)
        for path in self._files():
            if path.name.startswith(f"{self.file.name}-") and backup.PARTIAL in path.name:
                path.unlink(missing_ok=True)  # a kill left it
        logs = [each for each in backup.logs_of(self.file) if each.exists()]
        needed = sum(each.stat().st_size for each in (self.file, *logs))
        if shutil.disk_usage(self.folder).free < needed + SPARE_BYTES:
            raise OSError(errno.ENOSPC, "No space left on device")

    def _files(self) -> list[Path]:
        try:
            return list(self.folder.iterdir())
        except OSError:
            return []

    def _path_of(self, name: str) -> Path:
        if all(each.name != name for each in self.all()):
            raise BadInput("no-such-backup", _("There is no backup {name}.", name=shown(name)))
        return self.folder / name


def _outdated(backups: list[Backup], made: Backup) -> Iterator[Backup]:
    """Yield the backups that a new one pushes out. Any dated later are kept, since the clock may be wrong."""
    alike = [each for each in backups if each.reason == made.reason and each.made_at <= made.made_at]
    for age, day in enumerate(sorted({each.day for each in alike}, reverse=True)):
        of_the_day = [each for each in alike if each.day == day]
        yield from of_the_day[LATEST_OF_A_DAY:-1] if age < DAYS_KEPT[made.reason] else of_the_day


def _check_restorable(source: Path) -> None:
    with _explaining("bad-backup", _("{name} can't be restored. {cause}", name=source.name)):
        backup.check(source)
        revision = backup.revision_of(source)
    if revision is None:
        raise BadInput("bad-backup", _("{name} isn't a backup of Sobremesa.", name=source.name))
    if revision not in revisions():
        why = _("{name} was made by a newer Sobremesa. Upgrade to restore it.", name=source.name)
        raise BadInput("bad-backup", why)


@contextmanager
def _explaining(code: str, why: Phrase) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise BadInput(code, why.filled(cause=_cause(error))) from None


def _cause(error: OSError | sqlite3.Error) -> Phrase:
    code = getattr(error, "sqlite_errorcode", None)
    if getattr(error, "errno", None) == errno.ENOSPC or code == sqlite3.SQLITE_FULL:
        return _("This computer's disk is full. Delete something that you don't need, and try again.")
    if code == sqlite3.SQLITE_BUSY:
        return _("Another program has the saved games open. Close it, and try again.")
    if isinstance(error, backup.Damaged):
        return _("The file is damaged ({why}).", why=str(error))
    return _("The computer said: {why}.", why=getattr(error, "strerror", None) or str(error))
