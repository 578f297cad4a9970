"""Stopping in good order, so that the database is closed and `lanthorn.db` alone holds everything."""

import signal

import uvicorn

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Ctrl+C, a service manager, a terminal that closes, and Ctrl+Break on Windows."""


def stop_on_signals(server: uvicorn.Server) -> None:
    """uvicorn knows nothing of SIGHUP, and once it has stopped it raises the others again, which would end us there."""

    def stop(*_arguments: object) -> None:
        server.should_exit = True

    for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As `nohup` leaves it.
            signal.signal(number, stop)
