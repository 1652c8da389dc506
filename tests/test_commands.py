"""What all commands share, and the installed package."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import typer
from running import ROLL, ROOT, Terminal, run, snapshot

from printkit.cli import apps, progress


def command_lines(command, line):
    yield line
    for name in command.list_commands(None) if hasattr(command, "homes") else ():
        yield from command_lines(command.get_command(None, name), f"{line} {name}")


@pytest.mark.parametrize(
    "line", list(command_lines(typer.main.get_command(apps.printkit), "printkit"))
)
def test_each_help_ends_with_examples(line):
    text = run(f"{line} --help").stdout
    examples = text.split("Examples:")[1].strip().splitlines()
    assert all(example.split()[0] in ("printkit", "roll") for example in examples)
    assert "--cards" in text or "Commands:" in text


@pytest.mark.parametrize(
    "line",
    [
        "printkit rendr",
        "printkit render --paper a9",
        "printkit render --bleed -1",
        "roll turn --die 7",
    ],
)
def test_a_wrong_call_exits_2(line):
    result = run(line, code=2)
    assert result.stderr and not result.stdout


def test_version_and_completion():
    assert run("roll --version").stdout == run("printkit --version").stdout == "printkit 1.0.0\n"
    asking = {
        "_PRINTKIT_COMPLETE": "complete_bash",
        "COMP_WORDS": "printkit ren",
        "COMP_CWORD": "1",
    }
    assert subprocess.check_output(ROLL[:-1], env=os.environ | asking).split() == [b"render"]


@pytest.mark.parametrize("no_color", ["", "1"])
def test_styling_in_a_terminal_obeys_no_color(no_color, monkeypatch):
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in Terminal("d6").child.read()) == (not no_color)


def test_a_closed_pipe_is_quiet():
    process = subprocess.Popen([*ROLL, "d6", "--times", "50000"], stdout=-1, stderr=-1)
    process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b""
    process.wait()


def test_long_jobs_show_progress(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE", -1)
    assert "Checking tarot: 1 of 22" in run("printkit render tarot").stderr


@pytest.mark.parametrize("arguments", ["turn --draw", "fate 1500 1480 --reveal"])
def test_roll_loads_no_pdf_or_image_library(arguments):
    command = [sys.executable, "-X", "importtime", *ROLL[1:], *arguments.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "yaml" in loaded
    assert not loaded & {"reportlab", "PIL", "pypdfium2", "qrcode", "uharfbuzz", "svglib", "jinja2"}


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_works_in_an_empty_folder(route, folder, program):
    source, target, empty = folder / "source", folder / "target", folder / "empty"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "out", "__pycache__"))
    if route == "wheel":  # by way of the sdist
        subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True)
        requirement = str(next(source.glob("dist/*.whl")))
    else:
        git = [program("git"), "-C", source, "-c", "user.name=t", "-c", "user.email=t@localhost"]
        for step in ("init -q", "add .", "commit -qm test"):
            subprocess.run([*git, *step.split()], check=True)
        requirement = f"git+{source.as_uri()}"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", target, requirement], check=True)
    shutil.rmtree(source)
    empty.mkdir()
    # -S leaves out the checkout's own install; its dependencies come in by path.
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    }

    def installed(script, *arguments):
        command = [sys.executable, "-S", target / "bin" / script, *arguments]
        return subprocess.check_output(command, cwd=empty, env=environment)

    installed("printkit", "render", "--base-url", "https://a.org")
    assert {"tarot.pdf", "fate.pdf", "site"} <= {path.name for path in Path(empty, "out").iterdir()}
    assert json.loads(installed("roll", "turn", "--die", "6", "--draw", "--json"))["turns"][0][
        "card"
    ]


def test_a_clone_prints_the_same_bytes_as_the_bundled_decks():
    run("printkit render --out bundled")
    shutil.copytree(ROOT / "layouts", "layouts")
    shutil.copy(ROOT / "cards.yaml", ".")
    run("printkit render")
    assert snapshot() == snapshot("bundled")
