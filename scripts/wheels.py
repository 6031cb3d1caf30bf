"""Checks that no platform needs a compiler: ``uv run python -m scripts.wheels``.

An installer takes the newest version even without a wheel, so an older one with a wheel won't do.
"""

import os
import subprocess
import sys
from itertools import product

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = ("manylinux_2_28", "apple-darwin", "pc-windows-msvc")
PROCESSORS = ("x86_64", "aarch64")


def resolve(python: str, platform: str, *options: str) -> set[str]:
    command = [
        *(os.environ.get("UV", "uv"), "pip", "compile", "pyproject.toml", "--quiet"),
        *("--extra", "demo", "--group", "dev", "--no-header", "--no-annotate"),
        *("--python", sys.executable, "--python-version", python, "--python-platform", platform),
    ]
    done = subprocess.run([*command, *options], stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"Python {python} on {platform} cannot be resolved.")
    return set(done.stdout.split())


def main() -> int:
    failed = False
    for python, system, processor in product(PYTHONS, SYSTEMS, PROCESSORS):
        platform = f"{processor}-{system}"
        missing = resolve(python, platform) - resolve(python, platform, "--only-binary", ":all:")
        failed |= bool(missing)
        verdict = f"no wheel for {', '.join(sorted(missing))}" if missing else "ok"
        print(f"{python} {platform}: {verdict}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
