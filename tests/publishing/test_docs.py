"""The workflow pages, the action and the hooks, run as they are written."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
import yaml
from markdown_it import MarkdownIt
from pre_commit.clientlib import load_manifest

from clixdraw.cli import COMMANDS, cli
from tests.publishing.boards import board, files, posix_only, process, write
from tests.support import ROOT, run, save

pytestmark = posix_only


def blocks(page):
    """Each fence's language and text, and the file name that ends the sentence before it."""
    tokens = MarkdownIt().parse((ROOT / "docs" / page).read_text("utf-8"))
    for before, token in zip(tokens, tokens[2:], strict=False):
        if token.type == "fence":
            name = re.search(r"`(\S+\.\w+)`:$", before.content)
            yield token.info, token.content, name and name[1]


@pytest.mark.parametrize(
    ("page", "made"),
    [
        ("first-board.md", ["ambush.png"]),
        ("rulings.md", ["dash.clix.json"]),
        ("cards.md", ["moth.txt"]),
        ("ci.md", ["images/movement/swing.svg", "images/movement/swing.png", "images/index.html"]),
        (
            "articles.md",
            [
                "article.html",
                "article-pictures/2-answer.png",
                "site/index.html",
                "build/index.html",
            ],
        ),
        ("forums.md", ["swing-post.png", "reply.clix.json"]),
    ],
)
def test_a_pages_commands_do_what_it_says(page, made):
    """A command may fail only if the page goes on to show its message."""
    printed, complaint = None, None
    for language, text, name in blocks(page):
        if language == "text":
            assert text == (complaint or printed)
            complaint = None
        elif name:
            write(name, text)
        elif language == "python":
            exec(text, {})
        elif language == "sh":
            for line in text.splitlines():
                assert complaint is None
                printed, complaint = run_line(line)
    assert complaint is None
    assert set(made) <= set(files())


def run_line(line):
    """What a command prints, and its message if it fails."""
    program, *arguments = shlex.split(line)
    if program == "clixdraw":
        done = run(*arguments)
        return done.stdout, done.stderr if done.exit_code else None
    done = process(program, *arguments)
    return done.stdout, done.stderr if done.returncode else None


def test_the_json_on_the_page_of_rulings_is_what_check_prints():
    board, reason, faulty = (text for kind, text, _ in blocks("rulings.md") if kind == "json")
    printed = json.loads(run("check", "--json", write("dash.clix.json", board)).stdout)
    assert printed["panels"][0]["reasons"] == [json.loads(reason)]
    misspelt = write("x.clix.json", '{\n  "titel": "Dash"\n}')
    assert json.loads(run("check", "--json", misspelt).stdout) == json.loads(faulty)


def test_the_reference_has_every_command_and_option_and_no_other():
    text, real = (ROOT / "docs" / "commands.md").read_text("utf-8"), {"--version"}
    for name in COMMANDS:
        assert f"| `{name}" in text
        for option in cli.get_command(click.Context(cli), name).params:
            real |= {flag for flag in (*option.opts, *option.secondary_opts) if flag[0] == "-"}
    assert set(re.findall(r"`(--?[a-z][a-z-]*)", text)) == real


def action(**given):
    spec = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
    values = {f"inputs.{k}": given.get(k, v.get("default", "")) for k, v in spec["inputs"].items()}
    values["steps.install.outputs.clixdraw"] = shutil.which("clixdraw")
    values["steps.install.outputs.libraries"] = ""
    step = spec["runs"]["steps"][-1]
    env = {name: values[value.strip("${} ")] for name, value in step["env"].items()}
    env |= {"GITHUB_ACTIONS": "true"}
    return process("bash", "-eo", "pipefail", "-c", step["run"], env={**os.environ, **env})


def test_the_actions_script():
    folders = {"source": "-my $(faq)", "output": "out put", "format": "svg"}
    path = save(Path("-my $(faq)/x.clix.json"), board())
    assert action(**folders, options="--index --style dark").returncode == 0
    assert set(files("out put")) == {"x.svg", "index.html", "index-pictures/x/a.svg"}
    stale = action(**folders, check="true")
    assert stale.returncode == 1
    assert stale.stdout.startswith(f"::error file={path},line=1,col=1::out put/x.svg is stale")
    assert action(**folders, check="yes").returncode == action(source="faq").returncode == 2


def test_the_action_installs_with_a_python_that_needs_its_own_libraries():
    """This one stands in for Python, and makes an environment of copies of itself."""
    home = Path("python/x64").absolute()
    script = (
        f'#!/bin/sh\n[ "$LD_LIBRARY_PATH" = "{home}/lib:/old" ] || exit 127\n'
        '[ "$3" = venv ] || exit 0\nmkdir -p "$4/bin" && cp "$0" "$4/bin/python"\n'
    )
    write(home / "bin/python", script).chmod(0o755)
    step = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["runs"]["steps"][1]
    env = {
        "PYTHON": f"{home}/bin/python",
        "LD_LIBRARY_PATH": "/old",
        "RUNNER_TEMP": "temp",
        "GITHUB_OUTPUT": "outputs",
    }
    done = process("bash", "-eo", "pipefail", "-c", step["run"], env={**os.environ, **env})
    assert done.returncode == 0
    assert f"libraries={home}/lib:/old" in Path("outputs").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_documented_workflow_passes_actionlint():
    text, name = next((t, n) for _, t, n in blocks("ci.md") if n and "workflows" in n)
    Path(".git").mkdir()
    write("tools/clixdraw/action.yml", (ROOT / "action.yml").read_bytes())
    write(name, text)
    done = process("actionlint")
    assert (done.returncode, done.stdout) == (0, "")
    write(name, text.replace("source:", "sauce:"))
    assert "sauce" in process("actionlint").stdout


def test_the_hooks_run_as_pre_commit_would_run_them():
    hooks = {hook["id"]: hook for hook in load_manifest(ROOT / ".pre-commit-hooks.yaml")}
    text = next(text for _, text, name in blocks("ci.md") if name == ".pre-commit-config.yaml")
    names = [str(save(Path(n), board())) for n in ("-x.clix.json", "faq/y.clix.json")]
    for settings in ({"id": "clixdraw-build"}, *yaml.safe_load(text)["repos"][0]["hooks"]):
        hook = {**hooks[settings["id"]], **settings}
        given = [n for n in names if hook["pass_filenames"] and re.search(hook["files"], n)]
        assert run(*hook["entry"].split()[1:], *hook["args"], *given).exit_code == 0
    assert {"-x.png", "faq/y.png", "images/y.svg"} <= set(files())
