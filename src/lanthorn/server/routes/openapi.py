"""The OpenAPI document, made from the same models that the public routes read and write."""

# plain file: it is for programmers

from functools import cache
from importlib.metadata import version

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.server.http import Refused, json
from lanthorn.server.routes.api import OPERATIONS, Operation


async def read_document(request: Request) -> Response:
    return json(_document())


@cache
def _document() -> dict[str, object]:
    kinds = [Refused, *(kind for each in OPERATIONS for kind in (each.answer, each.body) if kind)]
    schemas, components = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    contents = {kind: {"application/json": {"schema": schema}} for kind, schema in zip(kinds, schemas, strict=True)}

    def describe(operation: Operation) -> dict[str, object]:
        text = {"type": "string"}
        parameters = [{"name": name, "in": "query", "schema": text} for name in (*operation.query, "lang")]
        in_path = [{"name": "table", "in": "path", "required": True, "schema": text}] * ("{table}" in operation.path)
        return {
            "operationId": operation.handler.__name__,
            "summary": operation.handler.__doc__,
            "parameters": [*in_path, *parameters],
            "security": [{operation.token: []}] if operation.token else [],
            **({"requestBody": {"required": True, "content": contents[operation.body]}} if operation.body else {}),
            "responses": {
                "200": {"description": "Done.", "content": contents[operation.answer]},
                "4XX": {"description": "Refused. Nothing has changed.", "content": contents[Refused]},
                "503": {"description": "The server could not save. Nothing has changed.", "content": contents[Refused]},
            },
        }

    bearer = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Lanthorn", "version": version("lanthorn")},
        "paths": {each.path: {each.method.lower(): describe(each)} for each in OPERATIONS},
        "components": {"schemas": components, "securitySchemes": {"host": bearer, "seat": bearer}},
    }


ROUTES = [
    *(Route(each.path, each.handler, methods=[each.method]) for each in OPERATIONS),
    Route("/api/openapi.json", read_document),
]
