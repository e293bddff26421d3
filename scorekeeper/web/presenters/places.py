"""The question of where a waiting entry belongs, with what is known of each answer."""

from datetime import datetime
from typing import Any

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger.actions.placing import Place, Unsure
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules.wording import dated, listed, time_of_day
from scorekeeper.web.presenters.game import GameView


def question(doubt: Unsure) -> dict[str, Any]:
    when = _when(doubt.made_at, doubt.places[0].game.table)
    if doubt.of_game:
        # Translators: `when` is "at 20:15" or "on 2 March at 20:15"
        asked = _(
            "Which game is this from? Entered %(when)s, and its game is over or gone.", when=when
        )
        return {"question": asked, "places": [_game(each, doubt) for each in doubt.places]}
    # Translators: `when` is "at 20:15" or "on 2 March at 20:15". The phone was offline.
    asked = _("Which hand is this from? Entered %(when)s, out of sight of the table.", when=when)
    return {"question": asked, "places": [_hand(each) for each in doubt.places]}


def question_of_action(game: Game, *, starts: bool) -> dict[str, Any]:
    here = Place(game, game.record().hand_number)
    if game.is_over():
        asked = _("The table has moved on since this phone last heard: that game is over.")
    else:
        asked = _(
            "The table has moved on since this phone last heard: that game is on hand %(number)s.",
            number=here.hand,
        )
    if not starts:
        answers = [_answer(here, _("Do it now"), _("It shows on every phone.")) | {"sure": True}]
    else:
        follow = _("This phone's hands follow, from hand %(number)s.", number=here.hand)
        # Translators: "it" and "the new one" are games
        replace = _("End it, and start the new one")
        answers = [
            _answer(here, _("It is the same game"), follow),
            _answer(here, replace, _("All its hands count.")) | {"sure": True},
        ]
    return {"question": asked, "places": answers}


def _game(place: Place, doubt: Unsure) -> dict[str, Any]:
    game, leaders = place.game, GameView.of(place.game).leaders
    if place.starts_a_game:
        stand_in = f"{game.id}@{doubt.made_at.astimezone(game.table.zone).date()}"
        return _answer(place, _("A new game"), _("It starts with this hand.")) | {"game": stand_in}
    if place is doubt.places[0]:
        when = _when(game.opened_at, game.table)
        # Translators: of a game. `when` is "at 20:15" or "on 2 March at 20:15".
        detail = _("Started %(when)s. This is its hand %(number)s.", when=when, number=place.hand)
        return _answer(place, _("The new game"), detail)
    # Translators: of a game. `when` is "at 20:15" or "on 2 March at 20:15".
    sentences = [_("Ended %(when)s.", when=_when(game.ended_at or game.opened_at, game.table))]
    if leaders:
        # Translators: "it" is a game, and "this" is a late entry
        won = ngettext(
            "%(names)s won it, and this may change that.",
            "%(names)s won it, and this may change that.",
            len(leaders),
            names=listed(leaders),
        )
        sentences.append(won)
    return _answer(place, _("The finished game"), " ".join(sentences)) | {"sure": True}


def _hand(place: Place) -> dict[str, Any]:
    game, number = place.game, place.hand
    if place.inserts:
        # Translators: an answer to "Which hand is this from?"
        label = _("A hand of its own")
        detail = _("Played before hand %(number)s, and not entered.", number=number)
    elif number > len(game.hands) or not game.hand(number).played:
        label = _("New hand")
        detail = _("Hand %(number)s: nobody has entered it yet.", number=number)
    else:
        hand, label = game.hand(number), _("Hand %(number)s", number=number)
        when = _when(hand.played_at, game.table)
        if winner := hand.record().winner:
            # Translators: `when` is "at 20:15" or "on 2 March at 20:15"
            detail = _(
                "%(name)s went out %(when)s.", name=game.table.player(winner).name, when=when
            )
        else:
            # Translators: of a hand. `when` is "at 20:15" or "on 2 March at 20:15".
            detail = _("Begun %(when)s.", when=when)
    return _answer(place, label, detail) | {"sure": True}


def _answer(place: Place, label: str, detail: str) -> dict[str, Any]:
    where = {"game": place.game.id, "hand": place.hand, "inserts": place.inserts}
    return where | {"label": label, "detail": detail}


def _when(moment: datetime, table: Table) -> str:
    local = moment.astimezone(table.zone)
    if local.date() == table.today:
        # Translators: within a sentence, as "Ended at 20:15."
        return _("at %(time)s", time=time_of_day(local))
    # Translators: within a sentence, as "Ended on 2 March at 20:15."
    return _(
        "on %(date)s at %(time)s", date=dated(local.date(), table.today), time=time_of_day(local)
    )
