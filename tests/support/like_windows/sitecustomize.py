"""Shows the bot's own modules only what the standard library has on Windows.

The libraries still see this system, since they choose their own ways by it. With this folder on its path, a
search process takes the same view.
"""

import asyncio
import builtins
import re
import types

_NO_MODULES = {"fcntl", "grp", "posix", "pty", "pwd", "resource", "syslog", "termios", "tty"}
_NO_NAMES = {
    "os": r"nice|fork\w*|register_at_fork|[gs]ete?[ugs]id|[gs]etpriority|killpg|[fl]?chown|fchmod|sched_\w+"
    r"|uname|getloadavg|sysconf|statvfs|mkfifo|wait[34]|WNOHANG|O_(NOFOLLOW|DIRECTORY|NONBLOCK|CLOEXEC)",
    "signal": r"SIG(?!(ABRT|FPE|ILL|INT|SEGV|TERM|_DFL|_IGN)$)\w+|alarm|pause|[gs]etitimer|pthread_\w+",
    "socket": r"AF_UNIX|SO_REUSEPORT|TCP_USER_TIMEOUT",
    "time": r"tzset|clock_\w+|CLOCK_\w+",
    "sys": r"abiflags",
}
_OTHER_VALUES = {("os", "name"): "nt", ("sys", "platform"): "win32"}
_real_import = builtins.__import__


class _Reduced(types.ModuleType):
    def __getattr__(self, name):
        if re.fullmatch(_NO_NAMES[self.__name__], name):
            raise AttributeError(f"Windows has no {self.__name__}.{name}")
        return _OTHER_VALUES.get((self.__name__, name)) or getattr(_real_import(self.__name__), name)

    def __setattr__(self, name, value):
        setattr(_real_import(self.__name__), name, value)


def _import(name, globals=None, locals=None, fromlist=(), level=0):
    if ((globals or {}).get("__package__") or "").partition(".")[0] == "bot":
        if name in _NO_MODULES:
            raise ModuleNotFoundError(f"Windows has no {name}")
        if name in _NO_NAMES:
            return _Reduced(name)
    return _real_import(name, globals, locals, fromlist, level)


def _not_on_windows(*_):
    raise NotImplementedError


builtins.__import__ = _import
asyncio.SelectorEventLoop.add_signal_handler = _not_on_windows
