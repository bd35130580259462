"""Any game as a Gymnasium environment. Importing this registers `arcadekit/ID-v0` for each one."""

import re
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if not find_spec("gymnasium"):
    raise ModuleNotFoundError(
        'arcadekit.gym needs Gymnasium. In arcadekit\'s folder, run: pip install ".[gym]"',
        name="gymnasium",
    )

import gymnasium

from arcadekit import catalog
from arcadekit.gym.env import Env

if TYPE_CHECKING:
    from arcadekit.gym.parallel_env import ParallelEnv

__all__ = ["Env", "ParallelEnv"]


def __getattr__(name: str) -> Any:
    # PettingZoo is loaded only by those who use it.
    if name == "ParallelEnv":
        from arcadekit.gym.parallel_env import ParallelEnv

        return ParallelEnv
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _register_installed_games() -> None:
    for entry in catalog.installed():
        if isinstance(entry, catalog.Entry):
            name = re.sub(r"[^\w.-]", "_", entry.game.id)
            gymnasium.register(
                f"arcadekit/{name}-v0",
                entry_point="arcadekit.gym:Env",
                kwargs={"game": entry.game.id},
                # Env checks the order of calls itself, and each wrapper would slow every step.
                order_enforce=False,
                disable_env_checker=True,
            )


_register_installed_games()
