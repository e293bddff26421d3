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
        if (parent.closest(".unseen, .place, code, svg, textarea")) continue;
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
            || words.bottom > room.bottom + 6;
        if (holds(style) && text.data.trim() && words.width && sticksOut)
            faults.add(`cut off: ${text.data.trim()}`);
    }
    const keypad = document.querySelector("#keypad[open]");
    if (keypad?.scrollHeight > keypad?.clientHeight) faults.add("the keypad scrolls");
    return [...faults];
}"""


def misfits(page):
    """Any word that is split between lines, or that its box does not hold."""
    return page.evaluate(_MISFITS)
