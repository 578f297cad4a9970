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
    kinds = [Refused, *(kind for each in OPERATIONS for kind in (each.answer, *each.bodies))]
    schemas, components = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    schema_of = dict(zip(kinds, schemas, strict=True))

    def content(*kinds: object) -> dict[str, object]:
        schema = {"oneOf": [schema_of[each] for each in kinds]} if kinds[1:] else schema_of[kinds[0]]
        return {"application/json": {"schema": schema}}

    def describe(operation: Operation) -> dict[str, object]:
        text = {"type": "string"}
        parameters = [{"name": name, "in": "query", "schema": text} for name in (*operation.query, "lang")]
        in_path = [{"name": "table", "in": "path", "required": True, "schema": text}] * ("{table}" in operation.path)
        return {
            "operationId": operation.handler.__name__,
            "summary": operation.handler.__doc__,
            "parameters": [*in_path, *parameters],
            "security": [{operation.token: []}] if operation.token else [],
            **({"requestBody": {"required": True, "content": content(*operation.bodies)}} if operation.bodies else {}),
            "responses": {
                "200": {"description": "Done.", "content": content(operation.answer)},
                "4XX": {"description": "Refused. Nothing has changed.", "content": content(Refused)},
                "503": {"description": "The server could not save. Nothing has changed.", "content": content(Refused)},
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
