"""Games from outside, laid out in a folder as pip would install them."""

import shutil
import tomllib
from importlib.metadata import entry_points
from pathlib import Path

ROOT = Path(__file__).parent.parent


def install(site: Path, game: str, target: str, package="", version="0.3") -> None:
    """Record an entry point. With `site` on the path, the game is then found."""
    package = package or f"{game}-game"
    about = site / f"{package.replace('-', '_')}-{version}.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n")
    (about / "entry_points.txt").write_text(f"[adjudicator.games]\n{game} = {target}\n")


def install_project(site: Path, project: Path) -> None:
    """A project with a pyproject.toml, as pip would install it but with no package index."""
    declared = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))
    for package in declared["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(project / package, site / package)
    about = declared["project"]
    [(game, target)] = about["entry-points"]["adjudicator.games"].items()
    install(site, game, target, about["name"], about["version"])


def install_copy(site: Path, game: str, of: str = "highlander") -> Path:
    """One of our games under another id, for a test to spoil. Gives its folder."""
    ignored = shutil.ignore_patterns("cases", "__pycache__")
    shutil.copytree(ROOT / "rulebooks" / of, site / game, ignore=ignored)
    for path in (site / game).rglob("*.py"):
        source = path.read_text("utf-8").replace(f"rulebooks.{of}", game)
        path.write_text(source.replace(f'"{of}"', f'"{game}"'), "utf-8")
    target = entry_points(group="adjudicator.games")[of].value
    install(site, game, target.replace(f"rulebooks.{of}", game))
    return site / game
