"""The checks that `scorepad check` runs: of the database, backups, disk space and addresses."""

import shutil
import sqlite3
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from scorepad.core.limits import MEGABYTE
from scorepad.hosting.addresses import EVERY_INTERFACE, Address, saved_address
from scorepad.hosting.backups import locks, recovery
from scorepad.hosting.backups.database_file import Contents
from scorepad.hosting.backups.folder import (
    Backups,
    MissingFolderError,
    is_on_the_databases_disk,
    require_present,
    today,
)
from scorepad.hosting.backups.scheduler import FAILURE_FILE, require_recent_sqlite
from scorepad.hosting.errors import StartError, cause_of
from scorepad.hosting.health import trouble_at
from scorepad.hosting.settings import Settings

LEAST_ROOM = 100 * MEGABYTE
_OVERDUE = timedelta(days=2)
_HTTPS_ADDS = "install it to the home screen, reopen a match with no connection and stay awake"


class Finding(NamedTuple):
    text: str
    needs_doing: bool = False


def of_sqlite(
    settings: Settings, database: Path, require_known: Callable[[str | None], None]
) -> list[Finding]:
    backups = Backups(database, settings.backup_dir)
    try:
        require_recent_sqlite()
        contents = recovery.check_now(backups, settings.data_dir)
        require_known(contents.revision)
    except StartError as error:
        return [Finding(str(error), needs_doing=True), *_of_room(backups)]
    holds = "has no groups yet" if contents.is_new else f"is sound. It holds {contents}"
    return [
        Finding(f"The database {database} {holds}."),
        *_of_backups(backups, settings.data_dir, contents),
        *_of_room(backups),
    ]


def _of_backups(backups: Backups, data_dir: Path, contents: Contents) -> list[Finding]:
    try:
        require_present(backups, data_dir)
    except (MissingFolderError, OSError) as error:
        return [Finding(f"No backup can be made. {error}", needs_doing=True)]
    if contents.is_new:
        return [Finding("There is nothing to back up yet.")]
    findings = [_of_last_backup(backups, data_dir)]
    if backups.folder.is_dir() and is_on_the_databases_disk(backups):
        findings.append(Finding("The backups are on the same disk as the database."))
    return findings


def _of_last_backup(backups: Backups, data_dir: Path) -> Finding:
    is_running = locks.is_in_use(backups.database)
    advice = "Restart Scorepad, which makes one." if is_running else "Start Scorepad to make one."
    try:
        if (data_dir / FAILURE_FILE).exists():
            failure = (data_dir / FAILURE_FILE).read_text("utf-8").strip() or "The backup failed."
            return Finding(f"{failure} Then restart Scorepad, or wait an hour.", needs_doing=True)
        latest = next(iter(backups.newest_first()), None)
        if latest is None and is_running:
            return Finding("The first backup is made within a minute of the first group.")
        if latest is None:
            return Finding(f"There is no backup in {backups.folder}. {advice}", needs_doing=True)
        if latest.contents() is None:
            return Finding(
                f"The last backup, {latest.path}, is damaged. {advice}", needs_doing=True
            )
        last = f"The last backup is from {latest.day}, in {backups.folder}."
        if backups.is_current(latest):
            return Finding(f"{last} Nothing has changed since.")
    except (OSError, sqlite3.Error) as error:
        return Finding(f"Can't check the backups ({cause_of(error)}).", needs_doing=True)
    if not is_running and today() - latest.day > _OVERDUE:
        return Finding(f"{last} The database has changed since. {advice}", needs_doing=True)
    return Finding(f"{last} What has changed since goes into the next.")


def _of_room(backups: Backups) -> list[Finding]:
    """Check the free disk space.

    An upgrade needs three times the database's size: for a backup, a table's copy and the WAL.
    """
    size = backups.database.stat().st_size if backups.database.exists() else 0
    needed = max(LEAST_ROOM, 3 * size)
    folders = [each for each in (backups.folder, backups.database.parent) if each.is_dir()]
    findings = []
    for folder in {each.stat().st_dev: each for each in folders}.values():
        free = shutil.disk_usage(folder).free
        room = f"The disk of {folder} has {_in_words(free)} of free space."
        if free < needed:
            findings.append(Finding(f"{room} Make room for {_in_words(needed)}.", needs_doing=True))
        else:
            findings.append(Finding(room))
    return findings


def _in_words(size: int) -> str:
    megabytes = size // MEGABYTE
    return f"{megabytes} MB" if megabytes < 1024 else f"{megabytes / 1024:,.1f} GB"


def of_addresses(settings: Settings, port: int) -> list[Finding]:
    findings, address = [], saved_address(settings.data_dir)
    if settings.database_file and not locks.is_in_use(settings.database_file):
        findings.append(Finding("Scorepad is stopped."))
        address = None
    elif address:
        findings.append(_of_server(address))
    elif settings.database_file:  # Under another WSGI server, whose address isn't known.
        findings.append(Finding("Scorepad is running."))
    findings.append(Finding(_for_phones(settings.public_url, address, port)))
    if settings.https:
        findings.append(Finding(f"It uses HTTPS, so phones can {_HTTPS_ADDS}."))
    else:
        findings.append(Finding(f"With HTTPS, phones could also {_HTTPS_ADDS}."))
    if settings.public_url and not settings.password:
        findings.append(Finding("Anyone there can make groups. SCOREPAD_PASSWORD would close it."))
    return findings


def _of_server(address: Address) -> Finding:
    if trouble := trouble_at(address):
        return Finding(
            f"Scorepad was started at {address.own_url}/, but doesn't work there ({trouble}). "
            "Look at its log, and restart it.",
            needs_doing=True,
        )
    return Finding("Scorepad is running, and answers.")


def _for_phones(public_url: str | None, address: Address | None, port: int) -> str:
    if public_url:
        return f"Phones should open {public_url}/"
    if address and address.is_loopback:
        return f"It is at {address.own_url}/ only. For phones to reach it, start it with --lan."
    if not (urls := (address or Address(EVERY_INTERFACE, port)).urls_for_phones()):
        return "This machine is on no network, so phones have no address for it."
    return f"{'Phones' if address else 'Started with --lan, phones'} should open {urls[0]}/"
