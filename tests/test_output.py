"""Nothing is lost: not a user's file, and not earlier output."""

import os
import signal
from pathlib import Path

import pytest
from running import refused, run, snapshot, write

from printkit.errors import InputError
from printkit.output import Output


def commit(files, **options):
    with Output(Path("out")) as output:
        for name, data in files.items():
            output.add(name, data)
        return output.commit(**options)


def test_a_users_file_is_never_overwritten():
    write("out/fate.pdf", "my scan")
    refused("printkit render", "fate.pdf", "not written by printkit", "--out")
    assert snapshot() == {"fate.pdf": b"my scan"}


def test_our_own_file_is_replaced_until_the_user_edits_it():
    run("printkit calibrate")
    run("printkit calibrate --paper letter")
    write("out/calibration.pdf", "annotated")
    refused("printkit calibrate", "has been edited")


def test_a_sweep_removes_only_our_own_stale_files():
    commit({"kit/old/a": b"1", "kit/edited": b"2", "other": b"3"})
    write("out/kit/edited", "mine now")
    write("out/kit/notes", "mine")
    assert commit({"kit/new": b"4"}, sweep=["kit/"]) == ["kit/old/a"]
    assert set(snapshot()) == {".printkit.json", "kit/edited", "kit/notes", "kit/new", "other"}
    assert not Path("out/kit/old").exists()


def test_a_failure_halfway_puts_every_file_back(monkeypatch):
    commit({"a": b"old", "c": b"old"})
    replace = Path.replace

    def locked(path, target):
        if path.name == "c":
            raise PermissionError("open in a viewer")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(PermissionError):
        commit({"a": b"new", "b": b"new", "c": b"new"})
    assert {k: v for k, v in snapshot().items() if k != ".printkit.json"} == {
        "a": b"old",
        "c": b"old",
    }


def test_ctrl_c_waits_until_all_files_are_in_place(monkeypatch):
    replace = Path.replace

    def interrupted(path, target):
        os.kill(os.getpid(), signal.SIGINT)
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        commit({"a": b"new", "b": b"new"})
    assert snapshot()["a"] == snapshot()["b"] == b"new"


@pytest.mark.parametrize("name", ["../a", "/a", "b/../../a"])
def test_no_name_leads_out_of_the_folder(name):
    with pytest.raises(InputError, match="outside"):
        commit({name: b""})


def test_an_unwritable_folder_is_explained():
    write("file", "")
    refused("printkit calibrate --out file/sub", "file", "Check the folder")
