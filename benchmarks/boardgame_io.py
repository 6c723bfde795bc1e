"""The peer: boardgame.io, installed from npm into an ignored folder."""

import asyncio
import json
import shutil
import subprocess
from pathlib import Path
from typing import Final

from benchmarks.load import MATCHES
from benchmarks.measuring import ROOT, Running, Sample, measure

PACKAGE: Final = "boardgame.io@0.50.2"
FOLDER: Final = ROOT / ".tools" / "peer"


def install() -> str:
    """Why the peer can't run, or nothing."""
    if not (shutil.which("node") and shutil.which("npm")):
        return "Node and npm are not installed"
    shutil.copytree(Path(__file__).parent / "peer", FOLDER, dirs_exist_ok=True)
    if not (FOLDER / "node_modules" / "boardgame.io").exists():
        command = ["npm", "install", "--silent", "--no-save", "--prefix", str(FOLDER), PACKAGE]
        if subprocess.run(command).returncode:
            return f"npm could not install {PACKAGE}"
    return ""


async def play(server: Running, moves: int) -> Sample:
    pipe, arguments = asyncio.subprocess.PIPE, (server.address, str(MATCHES), str(moves))
    load = await asyncio.create_subprocess_exec(
        "node", FOLDER / "load.mjs", *arguments, stdin=pipe, stdout=pipe, limit=1 << 24
    )
    assert load.stdin and load.stdout
    stdin, stdout = load.stdin, load.stdout

    async def go() -> list[float]:
        stdin.write(b"go\n")
        return list(json.loads(await stdout.readline()))

    try:
        await stdout.readline()
        return await measure(server, go())
    finally:
        stdin.close()
        await load.wait()
