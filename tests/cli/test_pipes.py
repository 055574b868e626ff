"""The commands as real processes: pipes, terminals, encodings, jobs and Ctrl-C."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib.metadata import version
from subprocess import PIPE

import pytest

from ninefold import read, write
from tests.formats.examples import DOTS
from tests.samples import CLASSIC, KILLER

NINEFOLD = [sys.executable, "-m", "ninefold"]
GENERATE = ["generate", "--variant", "classic", "--level", "easy", "--seed", "7"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(*arguments, text=b"", **environment):
    command = [*NINEFOLD, *arguments]
    return subprocess.run(
        command, input=text, capture_output=True, check=True, env=os.environ | environment
    )


@contextmanager
def started(*arguments, **streams):
    """In a process group of its own, as a shell would start it."""
    options = {"stdout": PIPE, "stderr": PIPE, "start_new_session": True} | streams
    with subprocess.Popen([*NINEFOLD, *arguments], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_seed_gives_the_same_puzzles_for_any_number_of_jobs_and_a_pipe_gets_no_bar():
    one, two = (run(*GENERATE, "--count", "12", "--jobs", jobs, FORCE_COLOR="1") for jobs in "12")
    assert len(set(read(one.stdout))) == 12
    assert one.stdout == two.stdout
    assert b"\x1b" not in two.stdout
    assert two.stderr == b""


def test_standard_input_in_any_encoding_and_an_ascii_terminal():
    text = write(KILLER).encode("utf-16")
    output = run("explain", "-", "--lang", "el", text=text, PYTHONIOENCODING="ascii").stdout
    assert b"?" not in output
    assert output.splitlines()[-1].startswith(b"Lythike se")
    assert read(output.partition(b"\n\n")[0]) == [KILLER]


def test_each_answer_comes_before_the_input_ends():
    with started("convert", "-", "--to", "json", stdin=PIPE) as process:
        for puzzle, form in (KILLER, "json"), (CLASSIC, "line"), (KILLER, "share"):
            process.stdin.write(write(puzzle, form).encode())
            process.stdin.flush()
            assert read(process.stdout.readline()) == [puzzle]
        process.stdin.close()
        assert process.stdout.read() == b""


@posix
def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "many.txt").write_text(f"{DOTS}\n" * 20_000)
    with started("convert", tmp_path / "many.txt", "--to", "opensudoku") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 141


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_a_whole_file_and_leaves_no_worker(jobs):
    with started(
        *GENERATE, "--count", "999999999", "--jobs", jobs, "--to", "opensudoku"
    ) as process:
        start = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when every worker has ended too.
        assert read(start + process.stdout.read())
        assert process.stderr.read() == b""
        assert process.wait() == 130


@posix
def test_the_bar_is_on_the_terminal_and_the_results_are_not_touched(tmp_path):
    (tmp_path / "two.txt").write_text(write([CLASSIC, KILLER]))
    screen, terminal = os.openpty()
    options = {"stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    with started("convert", tmp_path / "two.txt", "--to", "json", **options) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while piece := reader.read(4096):
                shown += piece
        assert b" 0:" in re.sub(rb"\x1b\[[0-9;]*m", b"", shown)
        assert [json.loads(line)["givens"] for line in process.stdout] == [
            CLASSIC.givens,
            KILLER.givens,
        ]


@pytest.mark.parametrize("source", [DOTS.replace(".", "-"), "-" + DOTS[1:]])
def test_a_puzzle_that_starts_with_a_dash_is_no_option(source):
    assert run("convert", source, "--to", "line").stdout.decode().strip() == DOTS


def test_with_no_command_the_options_are_those_of_serve():
    assert run("--version").stdout.decode().strip() == f"Ninefold {version('ninefold')}"
    assert b"--workers" in run("--no-browser", "--help").stdout


@posix
def test_closed_output_is_named_and_closed_errors_do_no_harm():
    def with_closed(stream):
        command = [*NINEFOLD, "convert", f"{DOTS}\n{DOTS[1:]}", "--to", "line"]
        return subprocess.run(
            ["sh", "-c", f'"$@" {stream}>&-', "sh", *command], capture_output=True
        )

    done = with_closed(1)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert done.stderr.startswith(b"Standard output is closed")
    done = with_closed(2)
    assert (done.returncode, done.stdout.decode()) == (2, f"{DOTS}\n")


def test_a_pipe_gets_utf8_whatever_the_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "Εύκολο" in run("grade", DOTS, "--lang", "el", **ascii_only).stdout.decode()
