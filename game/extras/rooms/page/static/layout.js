// How large a board's tiles are, and whether the board is turned or scrolls. Sizes are in pixels.

const TILE_SHAPE = 296 / 256;
// The width of the ring round the board, in tiles.
const RING = 0.26;
const WIDEST_TILE = 88;
// Rather than go below this, a board scrolls.
const NARROWEST_TILE = 34;
const SCROLLING_TILE = 40;
// To scroll one way instead of two, tiles may be this small.
const NARROWEST_TO_SCROLL_ONE_WAY = 27;
const WORTH_TURNING = 1.15;

const WORD_RING = 10;
const WIDEST_WORD = 170;
const SMALLEST_WORD_TILE = { usual: [66, 40], roomy: [80, 78] };

// A turned board shows its rows as columns. One whose tiles slide is never turned, so down is down.
function layOut({ width, height, rows, columns, mayTurn, hasWords, needsRoom }) {
  const size = hasWords ? wordTiles : pictureTiles;
  const straight = { turned: false, across: columns, down: rows, ...size(width, height, columns, rows, needsRoom) };
  const turned = { turned: true, across: rows, down: columns, ...size(width, height, rows, columns, needsRoom) };
  if (!mayTurn) return straight;
  if (straight.scrolls !== turned.scrolls) return straight.scrolls ? turned : straight;
  const isBetter = straight.scrolls ? rows < columns === width < height : turned.merit > straight.merit * WORTH_TURNING;
  return isBetter ? turned : straight;
}

function pictureTiles(width, height, across, down) {
  const fitting = [width / (across + 2 * RING), height / (down * TILE_SHAPE + 2 * RING)];
  const [whole, oneWay] = [Math.min(...fitting, WIDEST_TILE), Math.max(...fitting)];
  const scrolls = whole < NARROWEST_TILE;
  const scrolling = oneWay < NARROWEST_TO_SCROLL_ONE_WAY ? SCROLLING_TILE : Math.min(oneWay, SCROLLING_TILE);
  const wide = Math.floor(scrolls ? scrolling : whole);
  return { wide, high: Math.floor(wide * TILE_SHAPE), ring: Math.floor(wide * RING), scrolls, merit: whole };
}

// A word's tile takes any shape up to a square, so that the words get all the height that there is.
function wordTiles(width, height, across, down, needsRoom) {
  const [narrowest, lowest] = SMALLEST_WORD_TILE[needsRoom ? "roomy" : "usual"];
  const fittingWidth = Math.floor(Math.min((width - 2 * WORD_RING) / across, WIDEST_WORD));
  const fittingHeight = Math.floor(Math.min((height - 2 * WORD_RING) / down, Math.max(fittingWidth, narrowest)));
  const [wide, high] = [Math.max(fittingWidth, narrowest), Math.max(fittingHeight, lowest)];
  const scrolls = wide > fittingWidth || high > fittingHeight;
  return { wide, high, ring: WORD_RING, scrolls, merit: Math.min(wide, high * 1.5) };
}
