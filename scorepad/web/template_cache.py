"""Keeps compiled templates from one start to the next. Compiling is most of a first page's time."""

from contextlib import suppress

from jinja2 import BytecodeCache, FileSystemBytecodeCache
from jinja2.bccache import Bucket

from scorepad.web.runtime import runtime_version


class TemplateCache(BytecodeCache):
    """Uses Jinja's own folder among the temporary files, which only this user can open.

    The system may clear that folder away, so Jinja makes and checks it at each use. If it is
    unsafe (RuntimeError) or the disk is full, the template is simply compiled.
    """

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().dump_bytecode(bucket)

    def get_source_checksum(self, source: str) -> str:
        """Another release may compile the same source with other filters, or another Jinja."""
        return super().get_source_checksum(runtime_version() + source)
