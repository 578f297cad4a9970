"""Tokens are random, and only their hashes are kept."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping


def new_token() -> tuple[str, str]:
    """A token, and the key that is stored for it."""
    token = secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def matches(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def bearer(headers: Mapping[str, str]) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
