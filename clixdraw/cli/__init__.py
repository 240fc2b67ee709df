"""The command line. A command's module imports the heavy libraries only when it runs."""

import contextlib
import gc
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from clixdraw.cli.output import report, set_up_streams
from clixdraw.errors import ClixdrawError, bug

COMMANDS = (
    "edit",
    "new",
    "render",
    "check",
    "build",
    "markdown",
    "post",
    "serve",
    "web",
    "extract",
    "import",
    "styles",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from clixdraw.wording import quoted, suggestion

            ctx.fail(f"{quoted(args[0])} is not a command. {suggestion(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_cleanly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _ending_cleanly():
            return super().invoke(ctx)


@contextlib.contextmanager
def _ending_cleanly() -> Iterator[None]:
    """Turns whatever stops a command into a message and an exit code."""
    try:
        try:
            yield
            return
        except ClixdrawError as error:
            code = report(error)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        code = 130
    except BrokenPipeError:
        code = _stop_writing(141)
    except OSError as error:
        with contextlib.suppress(OSError):
            report(ClixdrawError(f"cannot go on: {error.strerror or error}"))
        code = _stop_writing(2)
    except (click.ClickException, click.Abort, click.exceptions.Exit):
        raise
    except Exception as error:
        code = report(bug(error))
    raise click.exceptions.Exit(code)


def _stop_writing(code: int) -> int:
    """Python flushes both streams once more as it exits, and would fail again."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
    return code


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clixdraw", prog_name="clixdraw")
def cli() -> None:
    """Rule on a miniatures-game position, and draw the picture that explains it.

    \b
    Example:
      clixdraw render swing.clix.json

    Exit codes: 0, answered (an illegal move is an answer); 1, a failed "expect" or a stale
    picture; 2, bad input.
    """


def main() -> None:
    # Shapely brings numpy, whose threads cost start-up time and are never used here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pillow reuses this many blocks of memory, which speeds up a build of many pictures.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "4")
    # Pydantic would search every installed package for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    set_up_streams()
    # Imports and searches make many objects and few cycles, so collect seldom, and not on exit.
    gc.set_threshold(100_000)
    try:
        cli(prog_name="clixdraw")
    finally:
        gc.freeze()


def script() -> None:
    """The installed command. It ends without the twentieth of its time that tidying up takes."""
    try:
        main()
    except SystemExit as end:
        has_workers_to_stop = "multiprocessing" in sys.modules
        if end.code or has_workers_to_stop:
            raise
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)
