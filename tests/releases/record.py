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
from arcadekit.platforms.desktop.storage import FolderStorage
from arcadekit.replay.level_link import SharedLevel, make_level_link
from arcadekit.replay.link import make_link
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.replay import Replay
from tests.support.bundled import ENTRIES, MODES, RELEASES
from tests.support.network import Network
from tests.support.online_phones import OnlinePhone, start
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


def play_online(folder):
    """A race of two idle snakes, as its host stores it. An online run needs the newest formats."""
    network, storage = Network(round_trip=0.05), FolderStorage(folder)
    storage.flush()
    host, guest = OnlinePhone(network, "snake", storage), OnlinePhone(network, "snake")
    host.cabinet.settings.change("initials", "KIT")
    guest.open(host.host().address).reads("Invite friends")
    network.wait(0.3)
    start([host, guest])
    network.until(lambda: "Rematch" in host.text, most_seconds=600)
    host.cabinet.close()
    storage.close()
    (file,) = folder.glob("replays/*")
    return Replay.load(file)


def main(version):
    folder = RELEASES / version
    folder.mkdir()
    online = play_online(folder)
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
    shared = [Replay.load(min(folder.glob("replays/flappy-*"))), online]
    links = {
        make_link(replay, ENTRIES[replay.header.game].game, "KIT"): replay.header.digest
        for replay in shared
    }
    level = SharedLevel("snake", "arcade", "maze", MAZE)

    command = [sys.executable, "-m", "arcadekit", "scores", "--json"]
    printed = subprocess.check_output(command, env=os.environ | {"ARCADEKIT_HOME": str(folder)})
    scores = [row | {"replay": row["replay"].rpartition(os.sep)[2]} for row in json.loads(printed)]
    expected = {"scores": scores, "unfinished": unfinished, "settings": settings}
    expected |= {"progress": earned, "links": links}
    expected["level_links"] = {make_level_link(level): {"game": level.game, "text": level.text}}
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
