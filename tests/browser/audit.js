/** What a designer would fault on the page as it stands. */
() => {
  const isTv = location.pathname === "/tv";
  const faults = new Set();
  const root = document.querySelector(".panel") ?? document.querySelector(".page");

  function luminance(colour) {
    const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    const [r, g, b] = colour.match(/[\d.]+/g).map((channel) => linear(channel / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  function ground(element) {
    const colour = getComputedStyle(element).backgroundColor;
    return colour.startsWith("rgba") ? ground(element.parentElement) : colour;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    // A TV's log hides the lines that do not fit.
    if (!box.width || element.closest(isTv ? "svg, .log" : "svg")) continue;
    const note = (fault) => faults.add(`${fault}: ${data}`);
    const style = getComputedStyle(element);
    if (parseFloat(style.fontSize) < (isTv ? 18 : 15)) note("small text");
    const [dark, light] = [style.color, ground(element)].map(luminance).sort((a, b) => a - b);
    if ((light + 0.05) / (dark + 0.05) < 4.5) note("weak contrast");
    const frame = element.closest("button, td, th, .player, .track, .result, .page, .panel");
    const room = frame.getBoundingClientRect();
    const lines = box.height / range.getClientRects().length;
    const isBelow = box.bottom - lines / 4 > Math.min(room.bottom, innerHeight);
    const isBeside = box.left < room.left - 1 || box.right > room.right + 1;
    if (/^[−\d\s.,]+$/.test(data) && range.getClientRects().length > 1) note("broken number");
    const mayBeShortened = element.closest(".bar bdi, .sheet bdi");
    if ((isBeside && !mayBeShortened) || (isTv && isBelow)) note("cut off");
  }

  for (const box of root.querySelectorAll(".sheet, .scrolls")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.add(`too wide: ${box.className}`);
  }

  for (const button of isTv ? [] : root.querySelectorAll("button, a")) {
    const { width, height } = button.getBoundingClientRect();
    if (width < 40 || height < 47.5) faults.add(`small target: ${button.textContent}`);
  }
  return [...faults];
};
