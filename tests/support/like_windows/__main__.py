"""The `debertz` command, as near as this system comes to running it on Windows."""

import importlib
import sys
from pathlib import Path

importlib.import_module("tests.support.like_windows.sitecustomize")
sys.path.insert(0, str(Path(__file__).parent))
importlib.import_module("bot.cli").main()
