"""The words for those events that take more than one fixed sentence. events.py has the rest."""

from scorekeeper.i18n import _, ngettext, pgettext
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.differences import differences, title
from scorekeeper.rules.house.house_rules import HouseRules, MissedHand
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.scoring.records import Adjustment, ResultSummary, entry_in_words
from scorekeeper.rules.wording import signed


def several_changes(changes: int) -> str:
    # Translators: In the log, after "Undid:".
    return ngettext("%(num)s change.", "%(num)s changes.", changes)


def entered(name: str, hand: int, result: ResultSummary | None, was: ResultSummary | None) -> str:
    values = {"name": name, "hand": hand, "result": entry_in_words(result)}
    if was:
        # Translators: A correction: "Ben in hand 3: went out, was 27 (7, Skip)."
        return _("%(name)s in hand %(hand)s: %(result)s, was %(was)s.", **values, was=was.words)
    # Translators: The result is like "went out", or "27 (7, Skip)".
    return _("%(name)s in hand %(hand)s: %(result)s.", **values)


def side_chosen(hand: int, side: Side) -> str:
    if side is Side.LIGHT:
        # Translators: The cards of UNO Flip have a light side and a dark side.
        return _("Hand %(hand)s ended on the light side.", hand=hand)
    return _("Hand %(hand)s ended on the dark side.", hand=hand)


def round_started(games: int) -> str:
    return ngettext(
        "A new round started, of %(num)s game.", "A new round started, of %(num)s games.", games
    )


def adjusted(name: str, adjustment: Adjustment, points: int) -> str:
    values = {"name": name, "points": signed(points), "label": adjustment.label}
    # Translators: "Cy: +20 (Fine: peeking)."
    return _("%(name)s: %(points)s (%(label)s).", **values)


def adjustment_removed(name: str, adjustment: Adjustment, points: int) -> str:
    values = {"name": name, "points": signed(points), "label": adjustment.label}
    # Translators: "Cy no longer has +20 (Fine: peeking)."
    return _("%(name)s no longer has %(points)s (%(label)s).", **values)


def emoji_chosen(name: str, emoji: str | None) -> str:
    if emoji is None:
        return _("%(name)s is now shown as an initial.", name=name)
    return _("%(name)s is now shown as %(emoji)s.", name=name, emoji=emoji)


def rules_changed(before: HouseRules, after: HouseRules) -> str:
    if after.preset != before.preset:
        return _("The rules are now %(rules)s.", rules=title(after))
    news = [
        # Translators: a setting that was changed: "Target: 300 (was 500)"
        _("%(label)s: %(now)s (was %(was)s)", label=each.label, now=each.now, was=each.was)
        for each in differences(before, after)
    ]
    return f"{'; '.join(news)}." if news else _("The rules changed.")


def missed_hand_chosen(choice: MissedHand) -> str:
    toggle = TOGGLES["missed_hand"]
    scores = pgettext(toggle.key, toggle.choices[choice])
    # Translators: What a player scores for a hand that they miss, as the rules now have it.
    return _("A missed hand: %(choice)s.", choice=scores)


def sheet_imported(games: int, hands: int) -> str:
    of_games = ngettext("%(num)s game", "%(num)s games", games)
    of_hands = ngettext("%(num)s hand", "%(num)s hands", hands)
    # Translators: "Imported 2 games, 14 hands." You can put a colon before the counts.
    return _("Imported %(games)s, %(hands)s.", games=of_games, hands=of_hands)


def games_replaced(games: int) -> str:
    return ngettext(
        "That replaced %(num)s game from an earlier import.",
        "That replaced %(num)s games from an earlier import.",
        games,
    )


def code_replaced(role: Role) -> str:
    return {
        # Translators: The secret in the "Watch link". The others are in the join and host links.
        Role.WATCH: _("The watch code was replaced."),
        Role.JOIN: _("The join code was replaced."),
        Role.HOST: _("The host code was replaced."),
    }[role]
