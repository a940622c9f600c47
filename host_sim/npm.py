"""Packages that are fetched with npm once, checked, and then kept in the user's cache."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from host_sim import cache
from host_sim.errors import UserError

_FETCH_SECONDS = 120


@dataclass(frozen=True)
class Package:
    title: str
    name: str
    version: str
    integrity: str  # as `npm view NAME@VERSION dist.integrity` gives it

    def files(self) -> dict[str, bytes]:
        """By their paths in the package."""
        with tarfile.open(fileobj=io.BytesIO(self._archive())) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }

    def _archive(self) -> bytes:
        cached = cache.home() / f"{self.title.lower()}-{self.version}.tgz"
        if cached.is_file() and self._is_genuine(archive := cached.read_bytes()):
            return archive
        archive = self._fetch()
        if not self._is_genuine(archive):
            raise UserError(
                f"what npm gave for {self.name}@{self.version} has the wrong checksum; check its registry"
            )
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(archive)
        return archive

    def _is_genuine(self, archive: bytes) -> bool:
        return "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode() == self.integrity

    def _fetch(self) -> bytes:
        npm = shutil.which("npm")
        if not npm:
            raise UserError(f"this needs npm, to fetch {self.title} once: install Node.js, which includes it")
        print(f"Fetching {self.title} {self.version} with npm", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{self.name}@{self.version}"]
            try:
                result = subprocess.run(command, cwd=folder, capture_output=True, timeout=_FETCH_SECONDS)
            except subprocess.TimeoutExpired:
                raise UserError(f"npm could not fetch {self.name} in time; check the network") from None
            for archive in Path(folder).glob("*.tgz"):
                return archive.read_bytes()
        cause = " ".join(result.stderr.decode(errors="replace").splitlines()[:2])
        raise UserError(f"npm could not fetch {self.name}; check the network. It said: {cause}")
