"""Stores a release's data for later versions to open: python -m tests.releases.record VERSION"""

import json
import os
import subprocess
import sys
from random import Random

from arcadekit.cabinet.saves.exporting import export
from arcadekit.cabinet.saves.saves_file import SUFFIX
from arcadekit.core.bots import Monkey
from arcadekit.match.setup import Setup
from arcadekit.replay.link import make_link
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.replay import Replay
from tests.support.bundled import ENTRIES, MODES, RELEASES
from tests.support.player import Player

BOT_TICKS = {"snake": 5000, "flappy": 4000, "homewars": 9000}
MAZE = "Ελληνικό [maze]\n#### ####\n#1..>..1#\n         \n#### ####\n"


def play_to_the_end(player, bot_ticks):
    """The bot plays, then random presses, stick and pointer finish the run."""
    run = player.run
    while run.tick < bot_ticks and not run.over:
        player.let_the_bot_play()
    player.session.match.seat(bot=Monkey)
    player.until("End", 200_000).wait(30).cabinet.screens.leave(player.cabinet.screens[0])


def main(version):
    folder = RELEASES / version
    folder.mkdir()
    player, seeds = Player(folder), Random(version)
    player.cabinet.settings.change("initials", "KIT")
    for game, mode in MODES:
        daily = Setup.of(ENTRIES[game], mode).traits.daily
        player.start(game, mode=mode, seed=None if daily else seeds.randrange(1000))
        play_to_the_end(player, BOT_TICKS[game])
    player.open("homewars").choose("Difficulty").choose("Players").choose("New game")
    play_to_the_end(player, 9000)
    (maze := folder / "maze.txt").write_text(MAZE, encoding="utf-8")
    play_to_the_end(player.start("snake", level=maze), 300)
    maze.unlink()

    player.start("snake", mode="stages")
    for _ in range(1234):
        player.let_the_bot_play()
    unfinished = {"game": "snake", "digest": player.run.digest()}
    settings = {"music_volume": 3, "crt": True, "rebound": {"keyboard 1": {"A": ["k"]}}}
    for name in ("music_volume", "crt"):
        player.cabinet.settings.change(name, settings[name])
    player.cabinet.settings.rebind(lambda _: settings["rebound"])
    every = [player.cabinet.saves(entry) for entry in ENTRIES.values()]
    export(player.storage, every, (folder / f"all{SUFFIX}").write_bytes)
    player.close()
    earned = {saves.entry.game.id: encode_progress(saves.progress.current()) for saves in every}
    shared = Replay.load(min(folder.glob("replays/flappy-*")))
    link = make_link(shared, ENTRIES["flappy"].game, "KIT")

    command = [sys.executable, "-m", "arcadekit", "scores", "--json"]
    printed = subprocess.check_output(command, env=os.environ | {"ARCADEKIT_HOME": str(folder)})
    scores = [row | {"replay": row["replay"].rpartition(os.sep)[2]} for row in json.loads(printed)]
    expected = {"scores": scores, "unfinished": unfinished, "settings": settings}
    expected |= {"progress": earned, "links": {link: shared.header.digest}}
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
