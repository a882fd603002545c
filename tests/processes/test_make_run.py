import subprocess
import sys
from pathlib import Path

import pytest

MAKEFILE = Path(__file__).parents[2] / "Makefile"


@pytest.mark.parametrize("line", ["BOT_TOKEN: 1:hunter2", "bot_token=1:hunter2"])
def test_a_slip_in_the_token_s_line_is_named_and_starts_no_demo(tmp_path, line):
    (tmp_path / ".env").write_text(f"DEBERTZ_DATA_DIR={tmp_path}\n{line}\n")
    installed = ["--old-file", "install", f"BIN={Path(sys.executable).parent}"]

    done = subprocess.run(
        ["make", "--file", MAKEFILE, *installed, "run"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=60,
    )

    assert done.returncode != 0
    assert "debertz: .env, line 2: " in done.stderr
    assert "demo" not in done.stdout
    assert "hunter2" not in done.stdout + done.stderr
