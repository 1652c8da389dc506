"""`make bench`: printkit against Typst, Pillow, itself at scale, and an empty command.

Rivals take turns, as whole processes, so that a busy machine slows both alike. Needs POSIX.
"""

import compileall
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import studio_bench

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PRINTKIT, ROLL = (str(Path(sys.executable).with_name(name)) for name in ("printkit", "roll"))
WORDS = (
    "a an the each every one two any your enemy fighter warband leader hero may must roll test "
    "move charge shoot parry flee rally until end of this next turn with within at after before "
    "gains loses strength wound spell prayer cover ruin torch blade arrow and or if then"
)
PRINTED_PHOTO = (925, 694)  # pixels that fill a tarot card's art window at 300 dpi
KINDS = ("Hero", "Henchman", "Animal")
EMPTY_COMMAND = "import typer\napp = typer.Typer()\n@app.command()\ndef main(): pass\napp()"


class Result(NamedTuple):
    seconds: float
    peak_mb: float
    file_mb: float
    cpu_seconds: float


def measure(command, folder, written):
    shutil.rmtree(folder / "out", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(f"{command} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    size = sum((folder / name).stat().st_size for name in written)
    return Result(seconds, peak / 1e6, size / 1e6, usage.ru_utime + usage.ru_stime)


def compare(folder, runs, *jobs):
    """The median result of each (command, files written)."""
    rounds = [[measure(command, folder, files) for command, files in jobs] for _ in range(runs)]
    by_job = zip(*rounds, strict=True)
    return [Result(*map(statistics.median, zip(*results, strict=True))) for results in by_job]


def write_cards(folder, count):
    chance, words = random.Random(count), WORDS.split()
    icons = sorted(path.stem for path in (ROOT / "layouts" / "art").glob("tarot-*.svg"))
    cards = [
        {
            "name": f"The {chance.choice(words).title()} {number}",
            "subtitle": " ".join(chance.choices(words, k=2)).capitalize(),
            "text": " ".join(chance.choices(words, k=30)).capitalize() + ".",
            "url": f"https://cards.my-club.org/tarot/{chance.getrandbits(48):012x}/{number:04}/",
            "art": icons[number % len(icons)],
        }
        for number in range(count)
    ]
    assert {len(card["url"]) for card in cards} == {50}
    lines = ["version: 1", "decks:", "  bench:", "    layout: tarot", "    cards:"]
    for card in cards:
        lines += [f"      {' -'[key == 'name']} {key}: {value}" for key, value in card.items()]
    (folder / "bench.yaml").write_text("\n".join(lines))
    (folder / "cards.json").write_text(json.dumps(cards))


def show(label, result):
    size = f"{result.file_mb:7.2f} MB file" if result.file_mb else ""
    print(f"{label:34}{result.seconds:7.3f} s{result.peak_mb:7.0f} MB peak{size}", flush=True)


def judge(label, figure, target):
    verdict = "met" if figure <= target else "MISSED"
    print(f"    {label}: {figure:.2f} (at most {target:g}: {verdict})", flush=True)
    return figure <= target


def show_profile(folder, runs, command, ratio):
    """Shares the ratio out among the parts of the job, by samples of its stack."""
    compare(folder, runs, ([sys.executable, str(HERE / "profile_job.py"), *command[1:]], []))
    seconds = Counter()
    for line in (folder / "profile.jsonl").read_text().splitlines():
        seconds.update(json.loads(line))
    (folder / "profile.jsonl").unlink()
    for part, spent in seconds.items():
        print(f"{ratio * spent / seconds.total():12.2f}  {part}")


def decks(folder):
    shutil.copy(HERE / "cards.typ", folder)
    ours = [PRINTKIT, "render", "--cards", "bench.yaml"], ["out/bench.pdf"]
    theirs = [sys.executable, str(HERE / "typst_job.py"), str(ROOT / "fonts")], ["typst.pdf"]
    seconds = {}
    for count, runs, target in ((22, 21, 2), (220, 11, 0.75), (2200, 5, 0.5)):
        write_cards(folder, count)
        printkit, typst = compare(folder, runs, ours, theirs)
        show(f"printkit, {count} cards", printkit)
        show(f"Typst, {count} cards", typst)
        seconds[count] = printkit.seconds
        yield judge("time over Typst's", printkit.seconds / typst.seconds, target)
        show_profile(folder, runs, ours[0], printkit.seconds / typst.seconds)
    yield judge("memory over Typst's", printkit.peak_mb / typst.peak_mb, 0.5)
    yield judge("2200 cards over 220", seconds[2200] / seconds[220], 11)


def photos(folder):
    pillow = [sys.executable, str(HERE / "pillow_job.py")]
    ours = [PRINTKIT, "render", "--cards", "photos.csv", "--layout", "tarot"], ["out/photos.pdf"]
    for count, runs in ((20, 5), (200, 3)):
        subprocess.run([*pillow, "make", str(count)], cwd=folder, check=True)
        rows = (f"Photo {number},Move on.,photos/{number}.jpg,crop" for number in range(count))
        (folder / "photos.csv").write_text("\n".join(["name,text,art,art fit", *rows]))
        theirs = [*pillow, "shrink", str(count), *map(str, PRINTED_PHOTO)], ["pillow.bin"]
        printkit, bare = compare(folder, runs, ours, theirs)
        show(f"printkit, {count} photographs", printkit)
        show(f"Pillow, {count} photographs", bare)
        yield judge("time over Pillow's", printkit.seconds / bare.seconds, 1.5)
        print(f"    processor time over Pillow's: {printkit.cpu_seconds / bare.cpu_seconds:.2f}")
        yield judge("MB of memory", printkit.peak_mb, 400)


def write_fighters(folder, count):
    chance, words = random.Random(count), WORDS.split()
    lines = ["Name,Type,Cost,M,WS,BS,S,T,W,I,A,Ld,Special rules"]
    for number in range(count):
        name, kind = f"The {chance.choice(words).title()} {number}", chance.choice(KINDS)
        values = [chance.randint(5, 200), *chance.choices(range(10), k=9)]
        rule = " ".join(chance.choices(words, k=12)).capitalize() + "."
        lines.append(",".join(map(str, (name, kind, *values, rule))))
    (folder / "fighters.csv").write_text("\n".join(lines))


def fields(folder):
    write_fighters(folder, 10_000)
    command = [PRINTKIT, "render", "--cards", "fighters.csv", "--layout", "stats"]
    result = measure(command, folder, ["out/fighters.pdf"])
    show("10,000 designs of ten fields", result)
    yield judge("MB at the peak", result.peak_mb, 400)


def kits(folder):
    written = ["out/kit/tarot.pdf", "out/kit/fate.pdf"]
    jobs = [([PRINTKIT, "kit", "--tables", str(tables)], written) for tables in (1, 10, 100)]
    one, ten, hundred = results = compare(folder, 5, *jobs)
    for (command, _), result in zip(jobs, results, strict=True):
        show(" ".join(command[1:]), result)
    yield judge("100 tables over 1", hundred.seconds / one.seconds, 4)
    yield judge("100 tables over 10", hundred.seconds / ten.seconds, 11)
    yield judge("MB of deck PDFs", hundred.file_mb, 5)


def studio(folder):
    for label, figure, target in studio_bench.figures(folder):
        if target:
            yield judge(f"studio, {label}", figure, target)
        else:
            print(f"    studio, {label}: {figure:.2f}")


def rolls(folder):
    commands = [
        [sys.executable, "-c", EMPTY_COMMAND],
        [ROLL, "turn"],
        [ROLL, "fate", "1500", "1480"],
    ]
    empty, *results = compare(folder, 41, *((command, []) for command in commands))
    show("an empty Typer command", empty)
    for command, result in zip(commands[1:], results, strict=True):
        show(f"roll {command[1]}", result)
        yield judge("time over the empty command's", result.seconds / empty.seconds, 1.25)


if __name__ == "__main__":
    tools = ", ".join(
        f"{name} {version(name)}" for name in ("typst", "segno", "reportlab", "typer")
    )
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {tools}"
    )
    all_parts = (decks, photos, fields, kits, studio, rolls)
    parts = [part for part in all_parts if part.__name__ in (sys.argv[1:] or [part.__name__])]
    if studio in parts and not studio_bench.CHROMIUM:
        others = " ".join(part.__name__ for part in all_parts if part is not studio)
        sys.exit(
            "The studio's benchmark needs chromium on the path. Install it, or run the rest:\n"
            f"{sys.executable} {__file__} {others}"
        )
    # As pip does when it installs a package; a clone may have no bytecode yet.
    compileall.compile_dir(Path(find_spec("printkit").origin).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        verdicts = [met for part in parts for met in part(Path(scratch))]
    sys.exit(not all(verdicts))
