"""What a release offers its users, and a sample of its files, for later releases to be held to.

To add a release under `tests/data/releases`, run this with that release's own Python:

    CLONE/.venv/bin/python tests/releases.py CLONE tests/data/releases/VERSION

It needs the release's test extras, and Chromium. It imports nothing from the other tests, since it
must work with any release.
"""

import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import click
from click.testing import CliRunner

import clixdraw
from clixdraw.cli import cli

# Between them, these ask every question of every game.
SAMPLE = """
    bystanders/crowd bystanders/release bystanders/rescue bystanders/seizing bystanders/throwing
    gallery/art gallery/marks gallery/sequence gallery/terrain
    heroclix/hallway heroclix/largest-first heroclix/swing
    questions/adjacent questions/attack questions/knockback questions/line questions/reach
    questions/sight questions/starting-edge
    heroscape/bridge heroscape/engagement heroscape/height-advantage heroscape/reach heroscape/sight
    mageknight/arcs mageknight/marks mageknight/one-elite mageknight/reach mageknight/woods
    mageknight/lines-of-fire heroscape/terrain
    warcrow/displacement warcrow/line-of-sight warcrow/no-enemies warcrow/through-the-crowd
    warcrow/walls-and-doors
    heroscape/turn warcrow/sight
    powers/barrier-and-smoke powers/carry powers/charge powers/destroy powers/energy-explosion
    powers/force-blast powers/hypersonic powers/leap-climb powers/phasing powers/place-a-piece
    powers/poison powers/pulse-wave powers/quake powers/running-shot powers/sidestep
    powers/support-powers powers/telekinesis powers/threat powers/throw powers/turn-order
    powers/within
""".split()  # noqa: SIM905
SITE_BUILDERS = ("mkdocs", "sphinx")
PICTURES = ("heroclix/swing.png", "heroclix/swing.svg", "heroclix/swing.gif", "gallery/art.png")
# An article has a board of each game, since a result is known by what its pictures' alt text says.
ARTICLE = ("heroclix/swing", "heroscape/reach", "mageknight/woods", "warcrow/no-enemies")

# These name no edition themselves, and the editions disagree about each.
WOODS = {
    "map": {"hindering": "C20"},
    "figures": [{"name": "Scout", "at": "B20", "speed": 4}],
    "panels": [{"ask": "move", "figure": "Scout", "path": "B20 E20"}],
}
UNNAMED = {
    "woods": WOODS,
    "cliff": {
        "game": "heroscape",
        "map": {"size": "3x1", "levels": {"12": "A1"}},
        "figures": [
            {"name": "Archer", "at": "A1", "height": 5, "range": 6, "attack": 2},
            {"name": "Foe", "team": "red", "at": "C1", "height": 5, "defense": 2},
        ],
        "panels": [{"ask": "attack", "figure": "Archer", "target": "Foe"}],
    },
    "map-in-a-file": {**WOODS, "map": "woods-map.json"},
    "from-unnamed": {"from": "woods.clix.json", "panels": WOODS["panels"]},
    "from-named": {
        "from": {**WOODS, "rules": "2023", "map": {"size": "16x24", "hindering": "C20"}},
        "panels": WOODS["panels"],
    },
}


def printed(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False).stdout


def commands():
    """Each command's arguments and flags, with what they take."""
    context = click.Context(cli)
    found = {name: cli.get_command(context, name) for name in cli.list_commands(context)}
    return {
        name: {
            flag: _what_it_takes(parameter)
            for parameter in command.params
            for flag in _flags(parameter, command)
        }
        for name, command in {"": cli, **found}.items()
    }


def _flags(parameter, command):
    if isinstance(parameter, click.Argument):
        return [f"argument {command.params.index(parameter) + 1}"]
    return [*parameter.opts, *parameter.secondary_opts]


def _what_it_takes(parameter):
    is_plain = isinstance(parameter.default, str | int | list)
    return {
        "is_switch": getattr(parameter, "is_flag", False),
        "is_repeated": parameter.multiple or parameter.nargs == -1,
        "is_required": parameter.required,
        "default": parameter.default if is_plain else None,
        "choices": dict.fromkeys(getattr(parameter.type, "choices", ()), True),
    }


def python_names():
    """The public functions with their parameters, and the classes with their attributes."""
    board = clixdraw.load(
        {"rules": "2019", "figures": [{"name": "Car", "at": "A1", "speed": 1}],
         "panels": [{"ask": "move", "figure": "Car", "to": "D1"}]}
    )  # fmt: skip
    (ruling,), picture = clixdraw.rule(board), clixdraw.render(board)
    error = clixdraw.BoardError("a fault")
    objects = {
        "Ruling": ruling,
        "a reason": ruling.reasons[0],
        "Picture": picture,
        "an error": error,
        "a fault": error.faults[0],
    }
    names = {name: getattr(clixdraw, name) for name in clixdraw.__all__}
    functions = {name: value for name, value in names.items() if inspect.isfunction(value)}
    functions |= {"Picture.save": picture.save, "Ruling.to_json": ruling.to_json}
    return {
        "functions": {name: _parameters(function) for name, function in functions.items()},
        "classes": {
            name: dict.fromkeys((base.__name__ for base in value.__mro__), True)
            for name, value in names.items()
            if inspect.isclass(value)
        },
        "attributes": {
            # The rest of a Board is the package's own.
            "Board": _kinds(board, ["title", "warnings"]),
            **{name: _kinds(value, dir(value)) for name, value in objects.items()},
        },
    }


def _parameters(function):
    described = {}
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_required = parameter.default is parameter.empty
        described[parameter.name] = {
            "place": None if parameter.kind is parameter.KEYWORD_ONLY else place,
            "is_required": is_required,
            "default": None if is_required else repr(parameter.default),
        }
    return described


def _kinds(value, names):
    return {name: type(getattr(value, name)).__name__ for name in names if name[0] != "_"}


def schema_words(schema):
    """Every key and every word that a JSON Schema allows, wherever it stands."""
    if isinstance(schema, list):
        return {word for part in schema for word in schema_words(part)}
    if not isinstance(schema, dict):
        return set()
    own = {*schema.get("properties", ()), *map(str, schema.get("enum", ()))}
    return own | schema_words(list(schema.values()))


def interface(clone):
    """Nested dicts, so that a later release keeps its promise if it has all that they have."""
    action = (clone / "action.yml").read_text("utf-8").partition("\nruns:")[0]
    hooks = (clone / ".pre-commit-hooks.yaml").read_text("utf-8")
    installed = distribution("clixdraw")
    lists = {
        "action inputs": re.findall(r"^  (\w+):$", action, re.MULTILINE),
        "pre-commit hooks": re.findall(r"^- id: (\S+)", hooks, re.MULTILINE),
        "examples": re.findall(r"^\S+", printed("new"), re.MULTILINE),
        "styles": re.findall(r"^\S+", printed("styles"), re.MULTILINE),
        "keys and words": sorted(schema_words(json.loads(printed("schema")))),
        "entry points": [f"{point.group}: {point.name}" for point in installed.entry_points],
        "extras": [e for e in installed.metadata.get_all("Provides-Extra") if e in SITE_BUILDERS],
    }
    named = {title: dict.fromkeys(names, True) for title, names in lists.items()}
    return {"commands": commands(), "python": python_names(), **named}


def answers(board):
    """What a program may rely on in a board's rulings. Their words and notes may improve."""
    return [
        {
            "ask": ruling.ask,
            "rules": ruling.rules,
            "verdict": ruling.verdict,
            "reasons": [reason.code for reason in ruling.reasons],
            "facts": ruling.to_json()["facts"],
        }
        for ruling in clixdraw.rule(board)
    ]


def run(*arguments):
    command = [sys.executable, "-m", "clixdraw", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def save(name, value, **layout):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(value, **layout) + "\n", "utf-8")


def record_unnamed():
    """Boards that leave the edition to clixdraw, with a picture and links of each."""
    save("unnamed/woods-map.json", WOODS["map"])
    ruled, links = {}, {}
    for name, board in UNNAMED.items():
        path = f"unnamed/{name}.clix.json"
        save(path, board)
        ruled[name] = answers(path)
        run("render", path, "--width", "200")
        post = run("post", path, "--for", "bbcode", "--server", "https://boards.example.org")
        links[name] = re.findall(r"https://[^\[\]]+", post)
    save("unnamed/answers.json", ruled)
    save("unnamed/links.json", links, indent=1)


def record_draft():
    """What the editor keeps in the browser, after a board is typed and then changed."""
    from playwright.sync_api import sync_playwright

    typed = "// my notes\n" + json.dumps(WOODS, indent=1)
    command = [sys.executable, "-m", "clixdraw", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline())
            page.wait_for_selector("main[aria-busy=false]")
            page.get_by_role("button", name="Text", exact=True).click()
            for text in (typed.replace('"speed": 4', '"speed": 5'), typed):
                page.locator("textarea").first.fill(text)
                page.locator("textarea").first.blur()
                page.wait_for_timeout(2000)
            save("unnamed/draft.json", page.evaluate("({...localStorage})"), indent=1)
        server.terminate()


def record(clone, folder):
    folder.mkdir()
    os.chdir(folder)
    boards = {name: f"boards/{name}.clix.json" for name in SAMPLE}
    images = [f"boards/gallery/{image.name}" for image in clone.glob("fixtures/gallery/*.png")]
    for name in [*boards.values(), *images]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(clone / "fixtures" / name.removeprefix("boards/"), folder / name)
    shutil.copytree(clone / "styles", folder / "styles", ignore=shutil.ignore_patterns("__*"))
    save("interface.json", interface(clone), indent=1)
    save("answers.json", {name: answers(folder / path) for name, path in boards.items()})
    for picture in map(Path, PICTURES):
        board = boards[picture.with_suffix("").as_posix()]
        run("render", board, "-o", f"pictures/{picture.name}", "--width", "300")
    fences = "".join(f"\n```clixdraw\n{boards[name]}\n```\n" for name in ARTICLE)
    (folder / "draft.md").write_text(f"# Four games\n{fences}", "utf-8")
    run("markdown", "draft.md", "-o", "article.md", "--width", "200")
    run("markdown", "draft.md", "-o", "dark.md", "--width", "100", "--dark")
    run("build", "boards/heroclix", "-o", "built", "--width", "100", "--index")
    record_unnamed()
    record_draft()


if __name__ == "__main__":
    record(*(Path(argument).resolve() for argument in sys.argv[1:]))
