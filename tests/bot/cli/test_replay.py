import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.replay import saved
from tests.support.cards import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "records-1.jsonl"
REDTEN, PINSHI = map(json.loads, FIXTURE.read_text("utf-8").splitlines())
HOUSE = list(map(json.loads, FIXTURE.with_stem("records-3").read_text("utf-8").splitlines()))
GOOD = json.dumps(PINSHI)


@pytest.fixture
def replay(capsys):
    def run(content, *flags):
        Path("in").write_bytes(content if isinstance(content, bytes) else content.encode())
        code = main(["replay", "in", *flags])
        out = capsys.readouterr().out
        return code, list(map(json.loads, out.splitlines())) if "--json" in flags else out

    return run


@pytest.mark.parametrize(
    "content",
    [
        f"{GOOD}\n{GOOD}",
        f"\ufeff{GOOD}\r\n\r\n  \r\n{GOOD}\r\n",
        f"{GOOD}\r{GOOD}",
        f"{json.dumps(PINSHI, indent=2)}\n\n{json.dumps(PINSHI, indent=8)}",
        f"{GOOD}\n{GOOD}".encode("utf-16"),
        f"\ufeff{GOOD}\n{GOOD}".encode("utf-16-be"),
        f"{GOOD}\n".encode("utf-16") * 2,
        GOOD * 2,
        f"\ufeff{GOOD}" * 2,
        json.dumps(PINSHI, indent=2) * 2,
        f"[{GOOD},{GOOD}]",
        json.dumps([PINSHI, PINSHI], indent=2),
        f"[{GOOD}][]\n{GOOD}",
        json.dumps({**PINSHI, "note": "\ufffd"}, ensure_ascii=False) * 2,
    ],
    ids=lambda _: "",
)
def test_records_as_people_save_them(replay, content):
    code, verdicts = replay(content, "--json")
    assert code == 0
    assert verdicts == replay(GOOD, "--json")[1] * 2


def changed(**fields):
    return json.dumps({**PINSHI, **fields})


def reshuffled(**fields):
    return changed(shuffle={**PINSHI["shuffle"], **fields})


FIRST, SECOND, *OTHERS = PINSHI["hands"]
MALFORMED = [
    ("nonsense", "not valid JSON"),
    (GOOD[:200], "line 1: not valid JSON"),
    (GOOD[: GOOD.index('"actions"') + 12], "line 1: not valid JSON"),
    (json.dumps(PINSHI, indent=2)[:300], "not valid JSON"),
    ("[1, 2]", "must be a JSON object"),
    ("[" * 100_000, "nesting"),
    (changed(extra=json.loads("[" * 40 + "]" * 40)), "nesting"),
    (changed(note="x" * 300_000), "too large"),
    (GOOD.replace('"base": 20', '"base": 1' + "0" * 5000), "too large"),
    (GOOD.replace('"base": 20', '"base": 20, "base": 10'), "'base' is repeated"),
    (changed(format=4), "unknown format 4"),
    (changed(format=True), "unknown format"),
    (changed(game="poker"), "unknown game"),
    (changed(base="10"), "base: "),
    (changed(base=0), "base: "),
    (changed(banker=9), "banker: out of range"),
    (changed(chips=[1000]), "chips: "),
    (changed(hands=[FIRST, FIRST, *OTHERS]), "is repeated"),
    (changed(hands=[FIRST[:4], SECOND, *OTHERS]), "hands[0]: 4 cards"),
    (changed(hands=[["1X", *FIRST[1:]], SECOND, *OTHERS]), "'1X' is not a card"),
    (changed(actions=[{"seat": -1, "do": "show"}]), "actions[0].seat: out of range"),
    (changed(actions=[{"seat": 0, "do": "fold"}]), "unknown action"),
    (changed(actions=[{"seat": 0, "do": "bet", "amount": 1.5}]), "actions[0].amount"),
    (changed(actions=[{"seat": 0, "do": "show", "cards": 3}]), "actions[0].cards"),
    (changed(actions=[7]), "actions[0]: Input should be an object"),
    (reshuffled(seed="0" * 64), "does not match the commitment"),
    (reshuffled(salt="1"), "do not give the hand"),
    (
        changed(hands=[[SECOND[0], *FIRST[1:]], [FIRST[0], *SECOND[1:]], *OTHERS]),
        "do not give the hand",
    ),
]


@pytest.mark.parametrize(("bad", "cause"), MALFORMED, ids=[cause for _, cause in MALFORMED])
def test_a_malformed_record_names_its_cause_and_the_next_is_still_judged(replay, bad, cause):
    code, (first, second) = replay(f"{bad}\n{GOOD}\n", "--json")
    assert code == 1
    assert first.keys() == {"ok", "error"}
    assert cause in first["error"]
    assert second["ok"]


@pytest.mark.parametrize("shape", ["{0}{1}{0}", "[{0}, {1},\n{0}]"], ids=["joined", "array"])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (GOOD.replace('"base": 20', '"base" 20'), "not valid JSON"),
        (GOOD.replace('"base": 20', '"base": 20, "base": 10'), "'base' is repeated"),
        (changed(note="x" * 300_000), "too large"),
        (changed(note="x" * 900_000), "too large"),
        (changed(note="?").replace("?", "\udce9"), "not UTF-8"),
        (changed(game="poker"), "unknown game"),
    ],
    ids=lambda _: "",
)
def test_a_bad_record_hides_no_neighbour_on_its_line(replay, shape, bad, cause):
    content = shape.format(GOOD, bad).encode("utf-8", "surrogateescape")
    _, verdicts = replay(content, "--json")
    assert [verdict["ok"] for verdict in verdicts] == [True, False, True]
    assert cause in verdicts[1]["error"]


@pytest.mark.parametrize(
    ("content", "verdicts"),
    [
        (f"[{GOOD},\n{GOOD}", [True, True, False]),
        (f"[{GOOD},\n{GOOD[:100]}", [True, False]),
        (f"[7, {GOOD}]", [False, True]),
        (f"[{GOOD}, null]", [True, False]),
        (f"{GOOD} and so on\n{GOOD}", [False, True]),
        ("[]", [False]),
    ],
    ids=lambda _: "",
)
def test_what_is_not_a_record_is_never_passed_over(replay, content, verdicts):
    assert [verdict["ok"] for verdict in replay(content, "--json")[1]] == verdicts


@pytest.mark.parametrize("between", ["", "\n", " " * 5000], ids=["joined", "lines", "spaced"])
def test_a_long_file_is_read_as_it_is_judged(between):
    count = 3 * saved.MAX_RECORD // len(GOOD + between) + 1
    Path("long").write_text(f"{(GOOD + between) * count}\nnonsense")
    with Path("long").open("rb") as file:
        values = saved.values(file)
        assert next(values) == PINSHI
        assert file.tell() < 2.5 * saved.MAX_RECORD
        *rest, last = values
    assert rest == [PINSHI] * (count - 1)
    assert f"line {2 + count * between.count(chr(10))}:" in str(last)


def test_a_file_past_the_limit_is_refused_unread(replay, capsys):
    with Path("large").open("wb") as file:
        file.write(GOOD.encode())
        file.truncate(saved.MAX_FILE + 1)
    assert main(["replay", "large"]) == 1
    assert capsys.readouterr().out.startswith("Record 1 is malformed: the file is too large")


def test_a_pipe_past_the_limit_is_refused_there(monkeypatch):
    monkeypatch.setattr(saved, "MAX_FILE", len(GOOD) + 1)
    with subprocess.Popen(
        [sys.executable, "-c", f"print({GOOD * 3!r})"], stdout=subprocess.PIPE
    ) as writer:
        *_, last = saved.values(writer.stdout)
    assert "the file is too large" in str(last)


def test_empty_and_missing_files_are_errors(replay, capsys):
    assert replay("\n", "--json")[1] == [
        {"ok": False, "error": "there is no record: the input is empty"}
    ]
    assert main(["replay", "nowhere"]) == 1
    assert "nowhere cannot be read" in capsys.readouterr().err


def test_an_illegal_action_is_located_and_explained(replay):
    content = json.dumps(
        {**REDTEN, "actions": [*REDTEN["actions"][:4], {"seat": 0, "do": "ready"}]}
    )
    code, (verdict,) = replay(content, "--json")
    assert (code, verdict["at"]) == (1, 4)
    assert "illegal. Play has started" in replay(content)[1]


def test_typed_cards_in_a_record(replay):
    actions = [
        {**it, "cards": "、".join(it["cards"]).lower()} if "cards" in it else it
        for it in REDTEN["actions"]
    ]
    assert replay(json.dumps({**REDTEN, "actions": actions}), "--json") == replay(
        json.dumps(REDTEN), "--json"
    )


@pytest.mark.parametrize("record", [REDTEN, PINSHI], ids=["redten", "pinshi"])
def test_following_the_advice_finishes_a_deal(replay, record):
    actions = []
    while advice := replay(json.dumps({**record, "actions": actions}), "--json", "--advise")[1][
        0
    ].get("advice"):
        actions.append(advice)
    assert replay(json.dumps({**record, "actions": actions}), "--json")[1][0]["waiting"] == []


def test_it_tells_a_deal_from_standard_input():
    command = [sys.executable, "-X", "utf8", "-m", "bot", "replay", "-"]
    told = subprocess.run(
        command, input=FIXTURE.read_bytes(), capture_output=True, cwd=ROOT, check=True
    )
    for words in (
        "Dandong Red Ten",
        "The shuffle checks",
        "Seat 0 holds",
        "1st out (大貢)",
        "banker",
    ):
        assert words in told.stdout.decode()


@pytest.mark.parametrize(
    ("content", "passes"),
    [
        (GOOD, True),
        (json.dumps(REDTEN), True),
        (reshuffled(seed="0" * 64), False),
        (reshuffled(salt="1"), False),
        (MALFORMED[-1][0], False),
        (json.dumps(HOUSE[0]), True),
        (json.dumps(HOUSE[-1]), True),
        (json.dumps({**HOUSE[-1], "lot": HOUSE[-1]["lot"] ^ 1}), False),
    ],
    ids=["pinshi", "redten", "seed", "salt", "card", "house", "house-bid", "house-lot"],
)
def test_the_check_in_the_docs(content, passes):
    (lines,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "fair-deals.md").read_text("utf-8"), re.S
    )
    Path("deal.json").write_text(content)
    checked = subprocess.run(
        [sys.executable, "-I", "-S", "-c", lines, "deal.json"], capture_output=True
    )
    assert (checked.returncode == 0, b"The shuffle checks" in checked.stdout) == (passes, passes)


def test_a_review_gives_each_actions_cost_in_a_legal_red_ten_record(replay):
    unfinished = {**REDTEN, "actions": REDTEN["actions"][:20]}
    illegal = {**REDTEN, "actions": REDTEN["actions"][4:]}
    records = "\n".join(map(json.dumps, (REDTEN, unfinished, illegal, PINSHI)))
    _, (whole, begun, *others) = replay(records, "--json", "--review")
    assert len(whole["costs"]) == len(REDTEN["actions"])
    assert min(whole["costs"]) == 0 < max(whole["costs"])
    assert begun["costs"] == whole["costs"][:20]
    assert not any("costs" in it for it in [*others, *replay(records, "--json")[1]])
    told = replay(json.dumps(REDTEN), "--review")[1]
    assert f"(costs {max(whole['costs']):.2f})" in told
    assert len(re.findall(r"moves cost [\d.]+ base stakes: accuracy \d+", told)) == 4
