"""`make types`: writes the page's types for jobs and edits, from the models that read them."""

import json
from pathlib import Path

from pydantic import TypeAdapter

import clixdraw
from clixdraw.web.exchange import AnyJob

FILE = Path(clixdraw.__file__).parent / "web/page/requests.js"
_HEAD = "// What the page may send to the engine. `make types` writes this from the Python models."
_PLAIN = {"integer": "number", "object": "Record<string, any>"}


def type_of(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "discriminator" in schema:
        return "Edit"
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if schema.get("type") == "array":
        return f"Array<{type_of(schema['items'])}>"
    kind = schema.get("type", "any")
    return _PLAIN.get(kind, kind)


def typedef(name, model):
    lines = [f"@typedef {{object}} {name}"]
    for key, schema in model["properties"].items():
        written = key if key in model["required"] else f"[{key}]"
        lines.append(f"@property {{{type_of(schema)}}} {written}")
    return comment(lines)


def union(name, tag, models):
    members = [f"  | {member}" for member, model in models.items() if tag in model["properties"]]
    return comment(["@typedef {(", *members, f")}} {name}"])


def comment(lines):
    return "\n".join(["/**", *(f" * {line}" for line in lines), " */"])


def text():
    models = TypeAdapter(AnyJob).json_schema()["$defs"]
    unions = [union("Job", "job", models), union("Edit", "do", models)]
    typedefs = [typedef(name, model) for name, model in models.items()]
    return "\n\n".join([_HEAD, *unions, *typedefs, "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8")
