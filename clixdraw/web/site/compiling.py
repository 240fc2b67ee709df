"""Compiles Python ahead, so that no phone has to.

Bytecode suits one version of Python alone, so Pyodide itself must compile it, under Node.js.
"""

import base64
import json
import shutil
import subprocess

from clixdraw.web.site.runtime import Files, Runtime

_SCRIPT = """
import { pathToFileURL } from "node:url";
import { text } from "node:stream/consumers";

const [folder, program] = process.argv.slice(1);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } });
process.stdout.write(pyodide.runPython(program)(await text(process.stdin)));
"""
_PROGRAM = """
import base64, importlib.util, json, marshal

def compiled(name, source):
    # The editor's help comes from clixdraw's docstrings. Other libraries do without theirs.
    level = 0 if "/clixdraw/" in name else 2
    code = compile(base64.b64decode(source), f"/{name}", "exec", optimize=level)
    return base64.b64encode(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).decode()

lambda sources: json.dumps({name: compiled(name, it) for name, it in json.loads(sources).items()})
"""


def bytecode(files: Files, runtime: Runtime) -> Files:
    """For each module among the files, by its name. Empty if there is no Node.js that can do it."""
    node = shutil.which("node")
    if not node:
        return {}
    sources = {
        name: base64.b64encode(data).decode()
        for name, data in files.items()
        if name.endswith(".py")
    }
    folder = str(runtime.folder.resolve())
    command = [node, "--input-type=module", "--eval", _SCRIPT, folder, _PROGRAM]
    run = subprocess.run(command, input=json.dumps(sources).encode(), capture_output=True)
    if run.returncode:
        return {}
    return {name: base64.b64decode(code) for name, code in json.loads(run.stdout).items()}


def with_bytecode(files: Files, compiled: Files) -> Files:
    """Python imports `x.pyc` where there is no `x.py`."""
    kept = {name: data for name, data in files.items() if name not in compiled}
    return kept | {f"{name}c": compiled[name] for name in files if name in compiled}
