"""What any page may say of a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from scorekeeper import clock
from scorekeeper.i18n import _, grouped, ngettext
from scorekeeper.ledger import history
from scorekeeper.ledger.actions import questions
from scorekeeper.ledger.models import Game
from scorekeeper.rules.house.house_rules import Ending, HouseRules
from scorekeeper.rules.scoring.records import HandRecord, PlayerId
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.rules.scoring.standings import (
    Standing,
    goal_reached,
    hands_past_the_goal,
    standings,
    winners_among,
)
from scorekeeper.rules.wording import listed
from scorekeeper.web.live.keypad_data import KeypadData, keypad_data
from scorekeeper.web.presenters.marks import Mark, marks_in


@dataclass(frozen=True)
class GameView:
    game: Game
    sheet: ScoreSheet
    over: bool

    @classmethod
    def of(cls, game: Game) -> Self:
        sheet = game.sheet()
        return cls(game, sheet, game.is_over(sheet))

    @property
    def rules(self) -> HouseRules:
        return self.sheet.game.rules

    @property
    def number(self) -> int:
        return self.sheet.game.hand_number

    def name(self, player: PlayerId) -> str:
        return self.sheet.game.name(player)

    def title(self, standing: Standing) -> str:
        if standing.team:
            # Translators: "Team A"
            return _("Team %(team)s", team=standing.team)
        return self.name(standing.members[0])

    def share_of_hands(self, played: int) -> str:
        hands = len(self.sheet.hands)
        # Translators: how many of a game's hands someone played
        return ngettext("%(some)s of %(num)s hand", "%(some)s of %(num)s hands", hands, some=played)

    @cached_property
    def marks(self) -> dict[PlayerId, Mark]:
        return marks_in(self.game)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.sheet)

    @cached_property
    def winners(self) -> list[Standing]:
        return [] if self.was_split else winners_among(self.standings)

    @cached_property
    def was_split(self) -> bool:
        game = self.game
        own = [] if game.on_board else history.outcomes(game.table, [(game.id, game.revision)])
        return any(each.split_into for each in own)

    @property
    def leaders(self) -> list[str]:
        return [self.title(winner) for winner in self.winners]

    def leads(self, standing: Standing) -> bool:
        """Where everyone is level, nobody does."""
        return standing in self.winners and len(self.winners) < len(self.standings)

    @property
    def coming_in(self) -> HandRecord | None:
        """The hand whose entries the table is waiting for."""
        hand = self.sheet.game.open_hand
        return hand if hand and hand.unfinished and not self.over else None

    @property
    def unfinished(self) -> list[HandRecord]:
        return [hand for hand in self.sheet.game.hands if hand.unfinished]

    @property
    def is_in_question(self) -> bool:
        return self.game.id in questions.games_in_question(self.game.table)

    @property
    def is_fresh(self) -> bool:
        """Whether its result is still news."""
        return bool(self.winners) and self.game.is_of_the_evening(clock.now())

    def lacks(self, hand: HandRecord) -> str:
        """Why a hand does not count yet."""
        if hand.winner is None:
            # Translators: why a hand does not count yet. It follows a colon, or stands alone.
            return _("nobody is marked as going out")
        # Translators: why a hand does not count yet. It follows a colon, or stands alone.
        return ngettext(
            "%(names)s has no cards entered",
            "%(names)s have no cards entered",
            len(hand.missing),
            names=listed(self.sheet.game.names(hand.missing)),
        )

    @property
    def goal(self) -> str:
        rules, target = self.rules, grouped(self.rules.target)
        # Translators: in a game's heading: the lowest total wins
        who_wins = _("lowest wins") if rules.lowest_wins else _("highest wins")
        match rules.ending:
            case _ if self.game.play_on:
                # Translators: in a game's heading: it goes on past its usual end
                until = _("playing on")
            case Ending.TARGET if rules.lowest_wins:
                # Translators: in a game's heading: it ends when someone has this many points
                until = _("ends at %(points)s", points=target)
            case Ending.TARGET:
                # Translators: in a game's heading: whoever first has this many points wins
                return _("first to %(points)s", points=target)
            case Ending.HANDS:
                played, hands = len(self.sheet.hands), rules.hands_to_play
                # Translators: in a game's heading: hands played so far
                until = _("%(played)s of %(hands)s played", played=played, hands=hands)
            case Ending.ELIMINATION:
                # Translators: in a game's heading: a player with this many points is eliminated
                return _("out at %(points)s", points=target)
            case _:
                return who_wins
        return f"{until} · {who_wins}"

    @property
    def hands_past_the_goal(self) -> int:
        return hands_past_the_goal(self.sheet)

    @property
    def reopen_label(self) -> str:
        # Translators: a button that carries on with a game that has been won
        return _("Play on") if goal_reached(self.sheet) else _("Reopen")

    def state(self, hand_number: int | None = None) -> KeypadData:
        marks = {player: (mark.text, mark.colour) for player, mark in self.marks.items()}
        return keypad_data(self.game, self.sheet, self.over, hand_number) | {"marks": marks}
