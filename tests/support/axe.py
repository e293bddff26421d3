"""axe-core's check of accessibility."""

from axe_playwright_python.base import AXE_SCRIPT

EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_RUN = """async runOnly => (await axe.run({runOnly, resultTypes: ["violations"], preload: false}))
    .violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 90)}`))"""


def violations(page, only=None):
    """Of every rule, or of `only` one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN, [only] if only else EVERY_RULE)
