"""Draws each table's board after a change, once for all the phones of one language."""

from datetime import UTC, datetime, time, timedelta

from flask import Flask, current_app, g

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.i18n import ENGLISH, current_language, speaking
from scorekeeper.ledger import tables
from scorekeeper.ledger.actions import questions
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Table
from scorekeeper.rules.scoring.day import next_small_hours
from scorekeeper.web.assets import assets
from scorekeeper.web.live.room import draw_room
from scorekeeper.web.live.server import Frame, Version, live_server
from scorekeeper.web.presenters.board import BoardView
from scorekeeper.web.presenters.question import question_view
from scorekeeper.web.security import cookies


def commit_and_push(table: Table) -> Frame:
    """Pushed only once it is safe. One game is drawn inside the transaction, which is quickest."""
    db.session.flush()
    frame = None if table.has_several_games else draw(table)
    db.session.commit()
    frame = frame or draw(table)
    live_server().push(frame)
    # Asked after the commit: a phone that starts to listen later draws this change for itself.
    for language in live_server().languages(table.slug) - {frame.language}:
        with speaking(language):
            live_server().push(draw(table))
    return frame


def draw(table: Table) -> Frame:
    now = version(table)
    asked = questions.open_questions(table)
    if table.has_several_games:
        html = draw_room(table, (now.stale_at, now.release, *map(questions.key_of, asked)))
    else:
        # No request context is handed over: nothing of one visitor's can get in.
        template = current_app.jinja_env.get_template("board/_game.html")
        html = "".join(
            template.render(table=table, view=BoardView.of(game)) for game in table.board
        )
    if asked:
        template = current_app.jinja_env.get_template("board/_question.html")
        html = template.render(question=question_view(asked[0]), count=len(asked)) + html
    seals = frozenset(cookies.seal(table, role) for role in Role)
    return Frame(table.slug, current_language.get(), now, html, table.rules.fingerprint, seals)


def draw_unasked(app: Flask, slug: str, language: str = ENGLISH) -> Frame | None:
    """For a change that another process made. Its links are relative, so any request will do."""
    with app.test_request_context(), speaking(language):
        g.slug = slug
        table = tables.by_slug(slug)
        return draw(table) if table else None


def live_details(table: Table, frame: Frame | None = None) -> dict[str, object]:
    """What a page needs in order to keep itself fresh."""
    return {
        "data-tag": (frame.version if frame else version(table)).tag,
        "data-rules": table.rules.fingerprint,
        "data-zone": table.time_zone,
        "data-now": clock.milliseconds(clock.now()),
        "data-streams": live_server().streams or None,
    }


def version(table: Table) -> Version:
    now = clock.now()
    midnight = datetime.combine(table.today + timedelta(days=1), time(), table.zone).astimezone(UTC)
    endings = [next_small_hours(now, table.zone), *(game.safe_until() for game in table.board)]
    stale_at = min([midnight, *(ending for ending in endings if ending and ending > now)])
    return Version(table.revision, stale_at, assets().release)
