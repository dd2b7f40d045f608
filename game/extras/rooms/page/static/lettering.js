// Words on tiles, in the device's own fonts.

const SMALLEST_TYPE = 12;
const COMFORTABLE_TYPE = 16;
const LARGEST_TYPE = 24;
const LARGEST_WRAPPED = 19;
const SQUEEZES = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52];
const BORROWED_FONT = "Lianliankan";

const inkBrush = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function inkOf(character) {
  inkBrush.clearRect(0, 0, 24, 24);
  inkBrush.font = `16px sans-serif, ${BORROWED_FONT}`;
  inkBrush.fillText(character, 2, 18);
  return inkBrush.getImageData(0, 0, 24, 24).data.join();
}

const isLacking = (character) => character > "~" && inkOf(character) === inkOf("\u{10fffd}");

const lacksChinese = isLacking("连");
let borrowing = null;

// The game's font is large, so only a device with no Chinese fetches it, and only to show some.
function borrowFontFor(text) {
  if (!borrowing && lacksChinese && /[\u2e80-\u9fff]/.test(text)) {
    const font = new FontFace(BORROWED_FONT, `url(${ROOM_URL}font.otf)`, { weight: "100 900" });
    borrowing = font.load().then(() => document.fonts.add(font), () => {});
  }
  return borrowing;
}

// A character that no font has shows its number, as in the window.
async function drawable(text) {
  await borrowFontFor(text);
  const number = (one) => `[U+${one.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}]`;
  return [...text].map((one) => (isLacking(one) ? number(one) : one)).join("");
}

// WeChat and Android enlarge all text by the system's setting, whatever size the page asks for.
const textZoom = () => $("text-probe").offsetHeight / 100 || 1;

// The ways to set a word, from the most readable to the least.
function* typeSettings(largest) {
  for (let size = largest; size >= COMFORTABLE_TYPE; size--) yield { size, wrap: "none" };
  for (let size = Math.min(largest, LARGEST_WRAPPED); size >= COMFORTABLE_TYPE; size--) yield { size, wrap: "phrases" };
  for (let size = Math.min(largest, LARGEST_WRAPPED); size >= SMALLEST_TYPE; size--) yield { size, wrap: "words" };
  // A long word reads better narrow than broken.
  for (const squeeze of SQUEEZES) yield { size: SMALLEST_TYPE, wrap: "words", squeeze };
  for (const squeeze of [1, 0.84]) yield { size: SMALLEST_TYPE, wrap: "anywhere", squeeze };
}

// Gives each `.word` the first setting that fits its box, as the browser really lays it out.
// False if some word fits in none.
function fitWords(boxes, tileWidth) {
  const zoom = textZoom();
  let unfitted = boxes;
  for (const { size, wrap, squeeze = 1 } of typeSettings(Math.min(Math.floor(tileWidth * 0.3), LARGEST_TYPE))) {
    for (const { firstChild: text } of unfitted) {
      text.dataset.wrap = wrap;
      Object.assign(text.style, { fontSize: `${size / zoom}px`, width: `${100 / squeeze}%`, transform: `scaleX(${squeeze})` });
    }
    unfitted = unfitted.filter(
      ({ firstChild: text, clientHeight }) => text.scrollWidth > text.clientWidth || text.offsetHeight > clientHeight,
    );
    if (!unfitted.length) return true;
  }
  return false;
}
