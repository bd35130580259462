"""The twelve islands. board.py says what the characters mean."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    text: str
    solution: str
    """A shortest way through, as the first letters of up, down, left and right."""

    @property
    def par(self) -> int:
        return len(self.solution)

    def stars_for(self, moves: int) -> int:
        """Three for a shortest way, two for one that is half as long again, and else one."""
        if moves <= self.par:
            return 3
        return 2 if moves <= self.par * 1.5 else 1


LEVELS = (
    Level(
        "Washed Up",
        """
        ----#
        @$---
        -----
        ##-.-
        """,
        "rrurdd",
    ),
    Level(
        "Rock Pool",
        """
        -----
        -$#$-
        -.#.-
        --@--
        """,
        "lluuurdurrd",
    ),
    Level(
        "Low Tide",
        """
        ---@#
        -#$$-
        ----.
        -----
        ###-.
        """,
        "duldrdldrurdllllurrr",
    ),
    Level(
        "Two by Two",
        """
        ---#
        @$-#
        #$--
        #--.
        ----
        ---.
        """,
        "rduurddldrldldrr",
    ),
    Level(
        "The Narrows",
        """
        #--##
        #-@##
        #$$##
        -----
        -#---
        -..--
        """,
        "duldrdrddllluurrdrrulddluuluurddd",
    ),
    Level(
        "Hermit's Nook",
        """
        --#--
        --..-
        -$$--
        @$.-#
        """,
        "rururrdldlulluurdrllddrulur",
    ),
    Level(
        "Three Sheets",
        """
        #--@#
        #-$$#
        --$--
        .--#-
        .-.--
        """,
        "dluldddruddlrrruululduulddrdl",
    ),
    Level(
        "Gull Rock",
        """
        .-#--
        .$$--
        +$---
        #---#
        #---#
        """,
        "rluurdrdrrullldludrrrddludlurulrrull",
    ),
    Level(
        "Undertow",
        """
        ---##
        --$-#
        #$-$@
        --#--
        ...--
        """,
        "lululldrdrluurdrddrdllluuruulddduurrddrdl",
    ),
    Level(
        "Full Hold",
        """
        -----
        .$-$-
        --$--
        .-#--
        ---$#
        ..-@#
        """,
        "uuruuldlruuldlduulddrddrdlurruulrrulllddd",
    ),
    Level(
        "The Long Spit",
        """
        ###--##
        ###--##
        ###--##
        ###-###
        @$-$$--
        ---$---
        ...-.--
        """,
        "rdrruuuruulddddrdrrulldluuuruulddddrdrdlllluurdruuuruulddddrdlluld",
    ),
    Level(
        "Last Cargo",
        """
        ##-@##
        ---$.-
        -$--.-
        -$$#.-
        ##--.-
        ####--
        """,
        "drdddlluuruuldllddrururrdrddllluuruuldrdlurrrdlduulldrurdlldllurrrlllurrr",
    ),
)
