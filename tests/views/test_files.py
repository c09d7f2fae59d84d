import errno
import os
import threading

import pytest

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and file modes")


def test_a_failed_write_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "a.md").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PuzzleError, match="No space left"):
        write_atomically(file, "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.md", "old")]


def test_a_missing_folder_or_a_folder_in_the_way_is_named(tmp_path):
    with pytest.raises(PuzzleError, match="Make its folder first"):
        write_atomically(tmp_path / "nowhere" / "a.md", "")
    with pytest.raises(PuzzleError, match="cannot be written"):
        write_atomically(tmp_path, "")


@posix_only
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    (file := tmp_path / "a.md").touch(0o600)
    (link := tmp_path / "b.md").symlink_to(file)
    write_atomically(link, "é\r\n")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"\xc3\xa9\r\n", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "a.md")
    threading.Thread(target=write_atomically, args=(pipe, "text"), daemon=True).start()
    assert (pipe.read_text(), pipe.is_fifo()) == ("text", True)
