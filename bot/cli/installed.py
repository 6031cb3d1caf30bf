"""How this copy of Paizhuo was installed, and what was installed beside it."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("bot", "cogs", "engine", "images")
_HOME = Path(__file__).resolve().parents[2]


def how_to_add_demo() -> str:
    """How to install the demo from this copy's own source: an index may have another paizhuo."""
    origin = json.loads(distribution("paizhuo").read_text("direct_url.json") or "{}")
    source = origin.get("url", "<the wheel's file or the git URL>")
    if control := origin.get("vcs_info"):
        revision = control.get("requested_revision")
        source = f"{control['vcs']}+{source}{f'@{revision}' if revision else ''}"
    return (
        "The demo needs one more package. To add it, run\n"
        f'  uv tool install --force "paizhuo[demo] @ {source}"\n'
        "or the same with pipx in place of uv tool."
    )


def rivals() -> Iterator[str]:
    """Other programs' packages under our names, which are common ones among bots."""
    owners = packages_distributions()
    for package in _PACKAGES:
        for other in sorted(set(owners.get(package, ())) - {"paizhuo"}):
            yield f"{other} also installs a package called {package}"
        spec = find_spec(package)
        if spec and spec.origin and Path(spec.origin).resolve().parent != _HOME / package:
            yield f"{spec.origin} hides Paizhuo's package {package}"
