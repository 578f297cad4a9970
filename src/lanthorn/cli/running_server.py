"""Asking the server that holds a data folder to write to it, since nobody else may."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any, BinaryIO

from lanthorn.refusal import Refusal
from lanthorn.store.folder import Holder


def post(holder: Holder, path: str, file: BinaryIO) -> Any:
    """Not with urllib, which would go through any proxy that the environment names."""
    headers = {"Authorization": f"Bearer {holder.key}", "Content-Length": str(os.fstat(file.fileno()).st_size)}
    with closing(HTTPConnection("127.0.0.1", holder.port, blocksize=2**20)) as connection:
        try:
            connection.request("POST", path, file, headers)
            response = connection.getresponse()
            answer = json.load(response)
        except (OSError, HTTPException, ValueError):
            raise Refusal(
                f"The Lanthorn that is using this folder did not answer on port {holder.port}. "
                "Use the host’s page, or stop it and try again."
            ) from None
    if "error" in answer:  # A long answer starts as a success, however it ends.
        raise Refusal(answer["error"], answer["code"])
    return answer
