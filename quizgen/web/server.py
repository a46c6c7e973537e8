"""Serves the pages on 127.0.0.1, and opens them."""

import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

from flask import Flask
from waitress import create_server

from quizgen.errors import QuizgenError
from quizgen.practice.bank_files import warm_up

_USUAL_PORT = 8642
_LARGEST_REQUEST = 1_000_000  # bytes


def run(app: Flask, port: int | None, open_browser: bool) -> None:
    listener = _listen(port)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    # One learner needs one worker. Requests that wait their turn are nothing to warn about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app, sockets=[listener], threads=1, max_request_body_size=_LARGEST_REQUEST, ident="quizgen"
    )
    with suppress(KeyboardInterrupt):
        print(f"Practice is at {address}", flush=True)
        print("Press Ctrl-C to stop. Every answer is saved as it is given.", file=sys.stderr)
        if open_browser:
            # Opening some browsers does not return until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        warm_up()
        server.run()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listen(0)
        raise QuizgenError(
            f"Port {port} is in use or not allowed. Give another with --port, or leave it out."
        ) from None
