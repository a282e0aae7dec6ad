"""Voila compiles its templates afresh for every page, which holds back the page's first bytes."""

from types import CodeType

import voila.notebook_renderer
from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from voila.exporter import VoilaExporter

_COMPILED: dict[tuple[str, str], CodeType | None] = {}  # by the template and its text's checksum


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _COMPILED.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _COMPILED[bucket.key, bucket.checksum] = bucket.code


class _Exporter(VoilaExporter):  # type: ignore[misc]
    def _create_environment(self) -> Environment:
        environment: Environment = super()._create_environment()
        environment.bytecode_cache = _InMemory()
        return environment


def compile_templates_once() -> None:
    voila.notebook_renderer.VoilaExporter = _Exporter  # Voila has no setting for this
