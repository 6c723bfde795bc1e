"""Puts the server's settings on the command line, and says which flag or variable is wrong."""

import argparse
from typing import Any, Final

from pydantic import ValidationError
from pydantic_settings import CliSettingsSource

from adjudicator.cli.shared.output import CommandError
from adjudicator.engine.validation import complaint
from adjudicator.server.settings import ENV_PREFIX, Flags, Settings

NEEDS: Final = {
    "allow_origin": "web",
    "public_url": "web",
    "tls_cert": "tls_key",
    "tls_key": "tls_cert",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    flags: CliSettingsSource[argparse.ArgumentParser] = CliSettingsSource(
        Flags,
        root_parser=parser,
        cli_kebab_case=True,
        add_argument_method=_add_flag,
        # No argument can hold this, so a folder may be called "null".
        cli_parse_none_str="\0",
    )
    parser.set_defaults(flags=flags)
    parser.epilog = (
        "A flag wins over the environment variable in brackets. ADJUDICATOR_TOKEN, if set, is the "
        "organiser's token."
    )


def _add_flag(parser: argparse.ArgumentParser, flag: str, **how: Any) -> None:
    field = Flags.model_fields[how["dest"]]
    default = f"; default: {field.default}" if field.default else ""
    how["help"] = f"{field.description}{default} [{variable_of(how['dest'])}]"
    if field.title:
        how["metavar"] = field.title
    parser.add_argument(flag, **how)


def read_settings(args: argparse.Namespace) -> Settings:
    flagged = args.flags(parsed_args=args)()

    def source(name: str) -> str:
        return flag_of(name) if name in flagged else variable_of(name)

    try:
        settings = Settings(**flagged)
    except ValidationError as error:
        wrong = complaint(Settings, error)
        raise CommandError(f"{source(str(wrong.place[0]))}: {wrong.cause}") from None
    for name, needed in NEEDS.items():
        if getattr(settings, name) and not getattr(settings, needed):
            raise CommandError(f"{source(name)} needs {flag_of(needed)} or {variable_of(needed)}")
    return settings


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable_of(name: str) -> str:
    return f"{ENV_PREFIX}{name.upper()}"
