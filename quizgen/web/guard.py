"""Keeps other sites from posting to the server, reading from it or framing it."""

from flask import Flask, Response, abort, request

_HEADERS = {
    # Formulas and figures carry style attributes. With no other source allowed, they load nothing.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    # A site that points its own name at 127.0.0.1 still sends that name as the host.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)


def _refuse_other_sites() -> None:
    headers, own = request.headers, f"http://{request.host}"
    elsewhere = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    # A link on a course page may lead here, as the page that holds it cannot see the result.
    by_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
    if headers.get("Origin", own) != own or (elsewhere and not by_link):
        abort(403, "Other sites cannot use this server.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
