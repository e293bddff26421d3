"""Whether words fit the boxes that a browser drew them in."""

_CUT_OFF = """boxes => boxes.filter(box => {
    const style = getComputedStyle(box), words = new Range();
    words.selectNodeContents(box);
    const room = ["paddingLeft", "paddingRight", "borderLeftWidth", "borderRightWidth"]
        .reduce((left, edge) => left - parseFloat(style[edge]), box.getBoundingClientRect().width);
    // scrollWidth is rounded, and a fraction of a pixel is enough for an ellipsis.
    const isShortened = style.textOverflow === "ellipsis"
        && words.getBoundingClientRect().width > room + 0.02;
    return isShortened || box.scrollWidth > box.clientWidth
        || box.scrollHeight > box.clientHeight + 1;
}).map(box => box.textContent)"""


def cut_off(boxes):
    return boxes.evaluate_all(_CUT_OFF)


_MISFITS = r"""() => {
    const faults = new Set(), letters = new Range();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const holds = style => style.overflowX === "hidden" || style.borderLeftWidth !== "0px";
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (!parent.checkVisibility({visibilityProperty: true})) continue;
        if (parent.closest(".unseen, .skip, .place, bdi, code, svg, textarea")) continue;
        for (const word of text.data.matchAll(/\p{L}+/gu)) {
            letters.setStart(text, word.index);
            letters.setEnd(text, word.index + word[0].length);
            const lines = new Set([...letters.getClientRects()].map(part => Math.round(part.top)));
            const followsAHyphen = text.data[word.index - 1] === "\u00ad";
            if (lines.size > 1 && !followsAHyphen) faults.add(`broken: ${word[0]}`);
        }
        let box = parent, style = getComputedStyle(box);
        while (box !== document.body && !holds(style) && !/auto|scroll/.test(style.overflowX))
            style = getComputedStyle(box = box.parentElement);
        letters.selectNodeContents(text);
        const words = letters.getBoundingClientRect(), room = box.getBoundingClientRect();
        const edge = style.textOverflow === "ellipsis" ? parseFloat(style.paddingRight) : 0;
        const sticksOut = words.left < room.left - 0.5 || words.right > room.right - edge + 0.5
            || (words.bottom > room.bottom + 6 && style.overflowY !== "auto");
        if (holds(style) && text.data.trim() && words.width && sticksOut)
            faults.add(`cut off: ${text.data.trim()}`);
    }
    return [...faults];
}"""


# Each line of text, as far as it shows. What is pinned may lie over what scrolls.
_OVERLAPS = """() => {
    const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), lines = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, letters = new Range();
        if (!text.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
        if (parent.closest(".unseen, .skip, .leader .place, svg, textarea, .keys i")) continue;
        letters.selectNodeContents(text);
        let layer = null, [left, right, bottom] = [-Infinity, Infinity, Infinity];
        for (let each = parent; each; each = each.parentElement) {
            const style = getComputedStyle(each), box = each.getBoundingClientRect();
            if (/fixed|sticky/.test(style.position)) layer ??= each;
            if (style.overflowX === "visible") continue;
            [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
            bottom = Math.min(bottom, box.bottom);
        }
        for (const box of letters.getClientRects()) lines.push({
            text, layer, left: Math.max(left, box.left), right: Math.min(right, box.right),
            top: box.top + box.height / 4, bottom: Math.min(bottom, box.bottom - box.height / 4),
        });
    }
    const meet = (a, b) => a.text !== b.text && a.layer === b.layer
        && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return lines.flatMap((a, at) => lines.slice(at).filter(b => meet(a, b))
        .map(b => `overlap: ${a.text.data.trim()} / ${b.text.data.trim()}`));
}"""


def misfits(page):
    """Any word that is split between lines, or that its box does not hold. Names may be."""
    return page.evaluate(_MISFITS)


def clipped(page):
    return [fault for fault in misfits(page) if fault.startswith("cut off")]


def overlaps(page):
    return page.evaluate(_OVERLAPS)
