"""Checks that no platform needs a compiler: ``uv run python -m scripts.wheels``.

It checks the versions in ``constraints.txt``. Renew that first, to check what a new clone takes.
"""

import os
import subprocess
import sys
from itertools import product

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = ("manylinux_2_28", "apple-darwin", "pc-windows-msvc")
PROCESSORS = ("x86_64", "aarch64")


def has_wheels(python: str, platform: str) -> bool:
    """If not, uv says which package lacks one."""
    command = [
        *(os.environ.get("UV", "uv"), "pip", "compile", "constraints.txt", "--quiet"),
        *("--only-binary", ":all:", "--python", sys.executable),
        *("--python-version", python, "--python-platform", platform),
    ]
    return not subprocess.run(command, stdout=subprocess.DEVNULL).returncode


def main() -> int:
    failed = False
    for python, system, processor in product(PYTHONS, SYSTEMS, PROCESSORS):
        platform = f"{processor}-{system}"
        ok = has_wheels(python, platform)
        failed |= not ok
        print(f"{python} {platform}: {'ok' if ok else 'FAILED'}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
