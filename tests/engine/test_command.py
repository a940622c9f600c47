import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from host_sim.commands.engine import LONGEST_LINE
from host_sim.engine import answer

ENGINE = [sys.executable, "-m", "host_sim", "engine"]
REQUESTS = "score RRYB RYGB\nhint\n"
REPLIES = ["2 1", "RRYB 1296"]


def replies(data, *flags):
    done = subprocess.run([*ENGINE, *flags], input=data, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode("ascii").splitlines()


@pytest.mark.parametrize(
    "data",
    [
        REQUESTS.rstrip().encode(),
        REQUESTS.replace("\n", "\r").encode(),
        REQUESTS.replace("\n", "\r\n").encode("utf-8-sig"),
    ],
    ids=["no last line end", "CR", "BOM and CRLF"],
)
def test_requests_are_read_however_they_were_saved(data):
    assert replies(data) == REPLIES


def test_utf_16_is_told_how_to_be_saved():
    assert set(replies(REQUESTS.encode("utf-16"))) == {"error: this is not UTF-8 text; save it as UTF-8"}


def test_every_bad_line_gets_one_error_and_the_engine_carries_on():
    bad = [b"\xff\xc3(", b"", b"  ", b"\0", b"\xc3", b"hint a\x0cb\xe2\x80\xa8c", b"x" * 1_000_000]
    lines = replies(b"\n".join([*bad, REQUESTS.encode()]))
    assert [line[:7] for line in lines[:-2]] == ["error: "] * len(bad)
    assert lines[-2:] == REPLIES


def test_no_requests_get_no_replies():
    assert replies(b"") == []


def converse(*exchanges):
    """Sends each text on a pipe that stays open, and gives the reply that it brings."""
    with subprocess.Popen(ENGINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        with ThreadPoolExecutor() as reader, engine.stdin:
            for text in exchanges:
                engine.stdin.write(text.encode())
                engine.stdin.flush()
                yield reader.submit(engine.stdout.readline).result(timeout=60).decode().rstrip()
        assert (engine.stdout.read(), engine.wait()) == (b"", 0)


def test_each_reply_comes_before_the_next_request_is_sent_whatever_ends_the_line():
    assert list(converse("hint\n", "hint\r", "hint\r\n", "hint\r", "\nhint\r")) == [REPLIES[1]] * 5


def test_a_line_past_the_limit_is_refused_before_it_ends_and_the_engine_carries_on():
    longest = "hint".ljust(LONGEST_LINE)
    assert list(converse(longest + "\n", longest + " ", "a " * LONGEST_LINE + "\r\nhint\n")) == [
        REPLIES[1],
        "error: a request is at most 1,000,000 characters long",
        REPLIES[1],
    ]


def test_the_seed_flag_fixes_the_choices():
    requests = [f"best easy {answer(f'deal {number}')} b" for number in range(1, 31)]
    assert replies("\n".join(requests).encode(), "--seed", "0") == [answer(line, 0) for line in requests]


def test_the_manuals_example_is_true():
    manual = (Path(__file__).parents[2] / "docs" / "engine.md").read_text()
    exchanges = re.findall(r"^> (.*)\n(.*)", manual, re.MULTILINE)
    assert len(exchanges) >= 5
    assert [(request, answer(request)) for request, _ in exchanges] == exchanges
