"""The state machine that every game shares."""

from enum import Enum


class Phase(Enum):
    TITLE = "title"
    TEXT_INTRO = "text_intro"
    INIT_PLAYER = "init_player"
    PLAY = "play"
    REMOVE_PLAYER = "remove_player"
    END_SCREEN = "end_screen"


# A Run goes from TITLE to END_SCREEN. The ways out of END_SCREEN start another Run.
TRANSITIONS: dict[Phase, tuple[Phase, ...]] = {
    Phase.TITLE: (Phase.TEXT_INTRO,),
    Phase.TEXT_INTRO: (Phase.INIT_PLAYER,),
    Phase.INIT_PLAYER: (Phase.PLAY,),
    Phase.PLAY: (Phase.REMOVE_PLAYER, Phase.TEXT_INTRO, Phase.END_SCREEN),
    Phase.REMOVE_PLAYER: (Phase.TEXT_INTRO, Phase.END_SCREEN),
    Phase.END_SCREEN: (Phase.TEXT_INTRO, Phase.TITLE),
}
