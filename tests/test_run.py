"""run.py, with real venv and pip, on a tiny project that installs without a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import programs

ROOT = Path(__file__).parent.parent

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    if pathlib.Path("no network").exists():
        raise SystemExit(1)
    name = "ninefold-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("ninefold.py", "import sys; print(sys.argv[1:]); sys.exit(7)")
        info = "ninefold-1.dist-info/"
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: ninefold\\nVersion: 1")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(info + "RECORD", "")
    return name
"""


def test_setting_up_happens_once_and_again_only_when_it_must(tmp_path):
    clone = tmp_path / "Trò chơi γρίφων"
    clone.mkdir()
    shutil.copy(ROOT / "run.py", clone)
    (clone / "pyproject.toml").write_text(PYPROJECT)
    (clone / "backend.py").write_text(BACKEND)

    def run():
        command = [sys.executable, clone / "run.py", "--port", "a b"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    # An interrupted first run left a Python that does not work.
    (clone / ".venv" / "bin").mkdir(parents=True)
    (clone / ".venv" / "bin" / "python").touch()
    first, second = run(), run()
    assert (first.returncode, second.returncode) == (7, 7), first.stderr
    assert first.stdout.startswith("Setting up")
    assert second.stdout == "['serve', '--port', 'a b']\n"

    (clone / "pyproject.toml").write_text(f"{PYPROJECT}# Changed.\n")
    (clone / "no network").touch()
    failed = run()
    assert failed.returncode == 1
    assert "Setting up failed. Check the network" in failed.stderr
    assert not (clone / ".venv" / "installed.txt").exists()


def test_a_missing_program_is_installed_by_the_first_command_that_works(tmp_path):
    def find():
        if not (tmp_path / "2").exists():
            raise programs.MissingProgramError("Install it so.")
        return "found"

    def touching(name):
        return [sys.executable, "-c", f"open({str(tmp_path / name)!r}, 'w')"]

    with pytest.raises(programs.MissingProgramError, match="Install it so"):
        programs.provide(find, [["no such installer"], touching("1")])
    assert programs.provide(find, [touching("2"), touching("3")]) == "found"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1", "2"]


def test_without_chromium_the_tests_fail_and_say_how_to_get_it(tmp_path):
    env = {**os.environ, "NINEFOLD_CHROMIUM": str(tmp_path / "nothing")}
    command = [sys.executable, "-m", "tests.serving.programs"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert "apt-get install chromium" in done.stderr
