import random
from collections import Counter, defaultdict
from decimal import Decimal

import pytest

from tests.support.generated import POINTS, play_days
from tests.support.notation import REFERENCE_HAND
from tests.support.variants import variants

TITLES = {"own-cards": "Own cards; lowest wins", "winner-collects": "Winner collects; highest wins"}


def held(written):
    return (
        written
        if isinstance(written, int)
        else sum(POINTS.get(card, 0) for card in written.split())
    )


def recount(games, method):
    """Every figure for every player, the long way."""
    better = 1 if method == "own-cards" else -1
    scores, results, went_out, wilds, ahead = (
        defaultdict(list),
        defaultdict(str),
        defaultdict(str),
        Counter(),
        Counter(),
    )
    for hands in (hands for _, scored_by, hands in games if scored_by == method and hands):
        totals, played = Counter(), Counter()
        for hand in hands:
            for name, written in hand.items():
                if written == "sat-out":
                    continue
                if method == "own-cards":
                    points = -25 if written == "out" else held(written)
                else:
                    points = sum(map(held, hand.values())) if written == "out" else 0
                scores[name].append(points)
                totals[name] += points
                played[name] += 1
                went_out[name] += "W" if written == "out" else " "
                wilds[name] += sum(card in ("wild", "draw4") for card in str(written).split())
        regulars = [name for name in played if 2 * played[name] > len(hands)]
        ranked = regulars if method == "own-cards" and regulars else list(played)
        for name in played:
            best = min(better * totals[each] for each in ranked)
            results[name] += "W" if name in ranked and better * totals[name] == best else " "
            went_out[name] += "|"
        ahead.update(
            (a, b) for a in ranked for b in ranked if better * totals[a] < better * totals[b]
        )

    def longest(run):
        return max(map(len, run.replace("|", " ").split(" ")))

    def streaks(run):
        return f"{longest(run)} {len(run.split(' ')[-1])} now".removesuffix(" 0 now")

    return ahead, {
        name: {
            "Games won": f"{results[name].count('W')} of {len(results[name])}",
            "Hands won": f"{went_out[name].count('W')} of {len(own)}",
            "Points a hand": str(
                (Decimal(sum(own)) / len(own) * 10 + Decimal("0.5")).__floor__() / 10
            ),
            "Wins in a row": streaks(results[name]),
            "Hands in a row": str(longest(went_out[name])),
            "Wilds held": str(wilds[name]),
            "Worst hand" if method == "own-cards" else "Best hand": str(max(own)),
        }
        for name, own in scores.items()
    }


@pytest.mark.parametrize("seed", variants(1, 2))
@pytest.mark.slow
def test_every_figure_matches_an_independent_recount(app, clock, seed):
    host, games = play_days(app, clock, random.Random(seed), days=14)
    today = clock.now().date()
    periods = {
        "all": games,
        "year": [game for game in games if game[0].year == today.year],
        "month": [game for game in games if game[0].month == today.month],
        "week": [game for game in games if game[0].isocalendar()[:2] == today.isocalendar()[:2]],
    }
    checked = 0
    for period, within in periods.items():
        for method, title in TITLES.items():
            ahead, players = recount(within, method)
            for name, expected in players.items():
                page = host.page(f"players/{host.player(name)}?period={period}")
                at = [heading.text for heading in page.all("h2")].index(title)
                tiles = {
                    tile.one("dt").text: tile.one("dd").text.replace("−", "-")
                    for tile in page.all("dl")[at].all("div")
                }
                tiles |= {
                    key: tiles[key].split()[0] for key in tiles.keys() & ["Best hand", "Worst hand"]
                }
                del tiles["Place"]
                assert tiles == expected
                for row in page.all("tbody")[at].all("tr"):
                    rival = row.one("th").text
                    assert [int(cell.text) for cell in row.all("td")] == [
                        ahead[name, rival],
                        ahead[rival, name],
                    ]
                checked += 1
    assert checked > 20


def wins(host):
    return [row.text for row in host.page("standings").one("tbody").all("tr")]


def test_standings_follow_a_game_that_ends_by_itself_and_a_correction_to_it(host, clock):
    host.enter(**REFERENCE_HAND)
    assert "No games were finished" in host.page("standings").text
    clock.advance(days=1)
    assert wins(host)[0] == "1 Ann 1 of 1 100% −25.0"
    host.enter(1, Cy="out", Ann=9, replaces={"Cy": 3, "Ann": "out"})
    assert wins(host)[0] == "1 Cy 1 of 1 100% −25.0"


def test_standings_tell_apart_sets_of_games_whose_ids_add_up_the_same(host):
    sheets = ["2026-02-02,-25,9", "2026-02-03,9,-25\n2026-02-04,9,-25", "2026-02-05,-25,8"]
    for rows in sheets:
        host.import_sheet(f"Date,Ann,Ben\n{rows}")
    third, second, first = host.undo_addresses()[:3]
    undone = host.do(second)
    assert wins(host)[0].startswith("1 Ann 2 of 2")
    for address in (first, third, f"changes/{undone}/undo"):
        host.do(address)
    assert wins(host)[0].startswith("1 Ben 2 of 2")
