"""Start Ninefold from a fresh clone, with only Python installed.

python3 run.py [serve's options]        start the game
python3 run.py test [pytest's options]  run the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"


def set_up(extras: str) -> None:
    """Make the private environment, unless it is whole and up to date."""
    settings = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    # A new Python or a moved folder breaks an environment, so they are part of what is wanted.
    wanted = ascii([settings, sys.version, str(ROOT)])
    stamp = STAMP.read_text() if STAMP.exists() and PYTHON.exists() else ""
    if stamp.startswith(wanted) and extras in stamp[len(wanted) :]:
        return
    print("Setting up Ninefold. This takes a minute or two, and only once.", flush=True)
    # The stamp is written last. Without it, whatever an interrupted run left is thrown away.
    STAMP.unlink(missing_ok=True)
    had = stamp[len(wanted) :] if stamp.startswith(wanted) else ""
    if not stamp.startswith(wanted):
        advice = "On Debian or Ubuntu, first run: sudo apt-get install python3-venv"
        must([sys.executable, "-m", "venv", "--clear", str(VENV)], advice)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = f".[{extras}]" if extras else "."
    must([*pip, "--no-compile", "--editable", target], "Check the network, and run this again.")
    STAMP.write_text(f"{wanted} {had} {extras}")


def must(command: "list[str]", advice: str) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Setting up failed. {advice}")


def become(*arguments: str) -> None:
    """Hand over to the private Python, so that Ctrl-C and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    # Installing compiles nothing, to be quick. With this set, every start would do it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Ninefold needs Python 3.11 or later: https://www.python.org/downloads")
    if arguments[:1] == ["test"]:
        set_up("dev")
        os.chdir(ROOT)
        must([str(PYTHON), "-m", "tests.serving.programs", *arguments[1:]], "No tests were run.")
        become("-m", "pytest", "-n", "2", *arguments[1:])
    else:
        options = " ".join([*arguments, os.environ.get("NINEFOLD_DATABASE", "")])
        set_up("postgres" if "postgres" in options else "")
        become("-m", "ninefold", "serve", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to carry on.")
