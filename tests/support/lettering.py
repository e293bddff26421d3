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
