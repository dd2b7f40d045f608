// What stands around the board in a round: the standings, the rivals in small, and the items.

const SKETCH_COLOURS = { ".": "#f6e3c1", "#": "#886248", "?": "#1f2f60" };
const SKETCH_WORD_COLOURS = { A: "#e2a966", B: "#6ea8dc" };
const sketchFaces = new Map();

// Those who tie share a place.
function placeIn({ room, progress }, [, pairs, left]) {
  const isAhead = ([, theirPairs, theirLeft]) => (room.shared ? theirPairs > pairs : theirLeft < left);
  return progress.standings.filter(isAhead).length + 1;
}

function showStatus(state) {
  const { room, deal, progress, me, left } = state;
  const [, pairs] = progress.standings.find(([number]) => number === me) || [me, 0];
  const others = { standings: progress.standings.filter(([number]) => number !== me) };
  const place = tr("No. {place}", { place: placeIn({ room, progress: others }, [me, pairs, left]) });
  $("place").textContent = room.shared ? `${place} · ${tr("Yours: {count}", { count: pairs })}` : place;
  $("left").textContent = tr("{count} to go", { count: left });
  $("done").style.width = `${Math.max(1 - left / deal.pairs, 0) * 100}%`;
}

// The best placed rivals, in their order. The cards are kept, so that none changes under a finger.
function showRivals(container, state, { most, turned, cellSize, aim }) {
  const { room, deal, progress, me, target } = state;
  const shown = progress.standings
    .map((standing) => [room.players.find(({ number }) => number === standing[0]), standing])
    .filter(([player]) => player && player.number !== me)
    .slice(0, most);
  const cards = new Map([...container.children].map((card) => [card.playerNumber, card]));
  shown.forEach(([player, standing], index) => {
    const card = cards.get(player.number) || rivalCard(player.number, aim);
    if (container.children[index] !== card) container.insertBefore(card, container.children[index] || null);
    const [canvas, caption, bar] = card.children;
    const [, pairs, left] = standing;
    const figure = room.shared ? pairs : `#${placeIn(state, standing)}`;
    refill(caption, [nameOf(player), figure], () => [nameTag(player), make("b", "", figure)]);
    const share = room.shared ? pairs / (progress.standings[0][1] || 1) : 1 - left / deal.pairs;
    bar.firstChild.style.width = `${Math.max(share, 0) * 100}%`;
    card.classList.toggle("away", !player.present);
    card.setAttribute("aria-pressed", player.number === target);
    sketch(canvas, progress.boards[player.number], { turned, cellSize, hasWords: room.has_words });
  });
  while (container.children.length > shown.length) container.lastChild.remove();
}

function rivalCard(number, aim) {
  // Not a button, which old browsers cannot lay out as a grid.
  const card = make("div", "rival", make("canvas"), make("span", "caption"), make("span", "bar", make("i")));
  card.setAttribute("role", "button");
  return Object.assign(card, { playerNumber: number, onpointerdown: () => aim && aim(number) });
}

function sketch(canvas, rows, { turned, cellSize, hasWords }) {
  // Words are not sent, and a large picture of blank tiles would say nothing.
  const isLarge = cellSize > 20;
  canvas.hidden = !rows || (hasWords && isLarge);
  if (canvas.hidden) return;
  const sizes = [rows[0].length * cellSize, rows.length * cellSize];
  [canvas.width, canvas.height] = turned ? sizes.reverse() : sizes;
  const brush = canvas.getContext("2d");
  rows.forEach((cells, row) => [...cells].forEach((cell, column) => {
    const [x, y] = (turned ? [row, column] : [column, row]).map((index) => index * cellSize);
    const kind = cell.charCodeAt(0) - 64;
    const plain = SKETCH_COLOURS[cell] || (hasWords && SKETCH_WORD_COLOURS[cell]);
    const face = !plain && isLarge && sketchFace(kind);
    brush.fillStyle = plain || (face ? "#fff" : `rgb(${colourOf(kind)})`);
    brush.fillRect(x + 1, y + 1, cellSize - 2, cellSize - 2);
    if (face) brush.drawImage(face, x + 1, y + 1, cellSize - 2, cellSize - 2);
  }));
}

// Null until the browser has decoded it.
function sketchFace(kind) {
  if (!sketchFaces.has(kind)) sketchFaces.set(kind, facePicture(kind));
  return sketchFaces.get(kind).naturalWidth ? sketchFaces.get(kind) : null;
}

// Each item of this round has its place from the start, so the buttons never move under a thumb.
function showHand({ deal, hand }, use) {
  const inPlay = Object.values(deal.gifts);
  const items = $("items");
  items.hidden = !inPlay.length;
  refill(items, [inPlay, language], () => inPlay.map((item) => {
    const { label, icon } = setting.items[item];
    const element = button("", () => use(item), picture(`icons/${icon}`), make("span", "", tr(label)), make("b"));
    element.dataset.item = item;
    element.setAttribute("aria-label", tr(label));
    return element;
  }));
  for (const element of items.children) {
    const count = hand.items.filter((held) => held === element.dataset.item).length;
    element.lastChild.textContent = count || "";
    element.classList.toggle("lacking", !count);
  }
  // No labels are better than clipped ones. A tap says what an item does.
  items.classList.remove("crowded");
  const isClipped = ({ children: [icon, label], clientHeight }) =>
    label.scrollWidth > label.clientWidth || icon.offsetHeight + label.offsetHeight > clientHeight;
  items.classList.toggle("crowded", [...items.children].some(isClipped));
  $("game").classList.toggle("frozen", hand.frozen);
  $("game").classList.toggle("blind", hand.blind);
  refill($("veil"), hand.frozen, () => [picture(hand.frozen ? "icons/snowflake" : "icons/blindfold")]);
}
