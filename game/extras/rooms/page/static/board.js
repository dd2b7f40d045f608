// A board on screen: the game's, or the one to practise on. The host judges every pair.

const LONGEST_TAP = 12;
const GOLD = [255, 185, 59];
const SOUND_OF_LOSING_MARK = { i: "thaw", l: "unlock", h: "flip" };

class Board {
  // `send` takes a pair for the host, `say` a text for the player, and `picked` a tile or null.
  constructor(stage, { send, say, picked = () => {}, laidOut = () => {}, linkMs = 500 }) {
    Object.assign(this, { stage, send, say, onPicked: picked, onLaidOut: laidOut, linkMs, tickets: 0 });
    this.tray = stage.querySelector(".tray");
    this.tileLayer = stage.querySelector(".tiles");
    this.effects = new Effects(stage.querySelector(".effects"));
    this.clear({ gifts: {}, words: {} });
    // A frame later, since fitting changes the layout that is being observed.
    const resized = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const element of [stage, $("text-probe")]) resized.observe(element);
    this.listenForTaps();
  }

  clear(deal) {
    Object.assign(this, { deal, tiles: new Map(), sentPairs: new Map(), heldTaps: [], picked: null });
    Object.assign(this, { rows: 0, layout: null, isFrozen: false });
    fill(this.tileLayer, []);
    fill(this.effects.layer, []);
    Promise.all(Object.keys(deal.words).map(async (word) => {
      const [label, shown] = [deal.words[word], await drawable(deal.words[word])];
      deal.words[word] = shown;
      return label !== shown || Boolean(borrowing);
    })).then((changes) => changes.includes(true) && this.repaint());
  }

  repaint() {
    for (const tile of this.tiles.values()) tile.paint(true);
    this.fit();
  }

  // Where things are

  fit(needsRoom = false) {
    const { offsetWidth: width, offsetHeight: height } = this.stage;
    if (!this.rows) return;
    const { rows, columns, deal } = this;
    const hasWords = Object.keys(deal.words).length > 0;
    const mayTurn = Boolean(deal.rules) && deal.rules.shift === "none";
    this.layout = layOut({ width, height, rows, columns, mayTurn, hasWords, needsRoom });
    const { wide, high, ring, across, down, scrolls } = this.layout;
    const { style } = this.tray;
    style.setProperty("--wide", `${wide}px`);
    style.setProperty("--high", `${high}px`);
    style.setProperty("--text-zoom", textZoom());
    style.width = `${across * wide + 2 * ring}px`;
    style.height = `${down * high + 2 * ring}px`;
    this.stage.classList.toggle("scrolls", scrolls);
    this.tileLayer.classList.add("still");
    for (const tile of this.tiles.values()) this.put(tile, tile.cell);
    const wordsFit = fitWords([...this.tileLayer.querySelectorAll(".word")], wide);
    this.scrollTo(this.picked || this.mostCentralTile());
    this.tileLayer.classList.remove("still");
    if (!wordsFit && !needsRoom) this.fit(true);
    else this.onLaidOut();
  }

  centre([row, column]) {
    const { wide, high, ring, across, down, turned } = this.layout;
    const along = (index, count, pitch) => ring + Math.min(Math.max((index - 0.5) * pitch, -ring / 2), count * pitch + ring / 2);
    const [x, y] = turned ? [row, column] : [column, row];
    return [along(x, across, wide), along(y, down, high)];
  }

  put(tile, cell) {
    const [x, y] = this.centre(cell);
    tile.cell = cell;
    tile.element.dataset.cell = cell;
    tile.element.style.transform = `translate(${x - this.layout.wide / 2}px, ${y - this.layout.high / 2}px)`;
    this.tiles.set(`${cell}`, tile);
  }

  at(cell) {
    return this.tiles.get(`${cell}`);
  }

  playableTiles() {
    return [...this.tiles.values()].filter((tile) => tile.kinds.length);
  }

  mostCentralTile() {
    const tiles = this.playableTiles();
    const [row, column] = [0, 1].map((axis) => tiles.reduce((sum, { cell }) => sum + cell[axis], 0) / tiles.length);
    const distance = ({ cell }) => Math.hypot(cell[0] - row, cell[1] - column);
    return tiles.sort((a, b) => distance(a) - distance(b))[0];
  }

  // It reads the stage's size in any case, which ends the layout that `fit` has begun.
  scrollTo(tile) {
    const { clientWidth, clientHeight } = this.stage;
    const [x, y] = tile ? this.centre(tile.cell) : [0, 0];
    this.stage.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
  }

  // The sides on which tiles are scrolled out of sight.
  hiddenSides() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.stage;
    const centres = this.layout && this.layout.scrolls ? this.playableTiles().map(({ cell }) => this.centre(cell)) : [];
    return {
      left: centres.some(([x]) => x < scrollLeft),
      right: centres.some(([x]) => x > scrollLeft + clientWidth),
      up: centres.some(([, y]) => y < scrollTop),
      down: centres.some(([, y]) => y > scrollTop + clientHeight),
    };
  }

  // Taps

  listenForTaps() {
    const presses = new Map();
    this.tray.onpointerdown = (event) => {
      const tile = event.button ? null : this.tileUnder(event);
      // Where nothing can scroll, a tap need not wait to see whether the finger moves.
      if (tile && getComputedStyle(this.stage).touchAction === "none") this.tap(tile);
      else if (tile) presses.set(event.pointerId, { tile, event });
    };
    this.tray.onpointercancel = (event) => presses.delete(event.pointerId);
    this.tray.onpointerup = ({ pointerId, clientX, clientY }) => {
      const press = presses.get(pointerId);
      presses.delete(pointerId);
      if (press && Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) < LONGEST_TAP) this.tap(press.tile);
    };
    this.tray.oncontextmenu = (event) => event.preventDefault();
  }

  // By where each tile is drawn now, which during a slide is not yet its cell.
  tileUnder({ clientX, clientY }) {
    if (!this.layout) return null;
    const { wide, high, ring } = this.layout;
    const tray = this.tray.getBoundingClientRect();
    const x = Math.min(Math.max(clientX, tray.left + ring + 1), tray.right - ring - 1);
    const y = Math.min(Math.max(clientY, tray.top + ring + 1), tray.bottom - ring - 1);
    let [nearest, least] = [null, 0.51];
    for (const tile of this.tiles.values()) {
      const { left, top } = tile.element.getBoundingClientRect();
      const distance = Math.max(Math.abs((x - left) / wide - 0.5), Math.abs((y - top) / high - 0.5));
      if (distance < least) [nearest, least] = [tile, distance];
    }
    return nearest;
  }

  tap(tile) {
    this.heldTaps.push(tile);
    this.takeHeldTaps();
  }

  // A tap waits if a pair that is still with the host may change its meaning, as by thawing ice.
  takeHeldTaps() {
    while (this.heldTaps.length) {
      const [tile] = this.heldTaps;
      if (tile.isSent || (tile.isStuck && this.sentPairs.size)) return;
      this.heldTaps.shift();
      if (this.at(tile.cell) === tile) this.handleTap(tile);
    }
  }

  handleTap(tile) {
    const meaning = interpretPick(this.picked, tile);
    if (meaning === "nothing") return;
    if (this.isFrozen || meaning === "refused") {
      shake(tile.art);
      sound.play("refuse");
      this.say(this.isFrozen ? tr("You are frozen!") : tr(setting.specials[tile.specialName].refusal));
    } else if (meaning === "twins" || meaning === "wrong-partner") {
      // A wrong partner is sent too, since the host keeps the lesson.
      this.sendPair(this.picked, tile);
    } else {
      this.pick(meaning === "select" ? tile : null);
      sound.play(meaning);
    }
  }

  pick(tile) {
    const before = this.picked;
    this.picked = tile;
    for (const one of [before, tile].filter(Boolean)) {
      one.isPicked = one === tile;
      one.paint();
    }
    this.onPicked(tile, before);
  }

  sendPair(a, b) {
    const request = { a: a.cell, b: b.cell, seen: this.revision, ticket: ++this.tickets };
    this.sentPairs.set(request.ticket, { tiles: [a, b], request });
    a.isSent = b.isSent = true;
    this.pick(null);
    b.paint();
    sound.play("select");
    this.send(request);
  }

  // After a reconnection. The host refuses a pair that it has had already.
  sendPairsAgain() {
    for (const pair of this.sentPairs.values()) {
      pair.isRepeated = true;
      this.send(pair.request);
    }
  }

  takeAnswered(ticket) {
    const pair = this.sentPairs.get(ticket) || { tiles: [] };
    this.sentPairs.delete(ticket);
    for (const tile of pair.tiles) {
      tile.isSent = false;
      tile.paint();
    }
    return pair;
  }

  // What the host says

  // False if it is nothing to tell the player about.
  refuse({ ticket, cause, route, obstacles }) {
    const { tiles, isRepeated } = this.takeAnswered(ticket);
    const isNews = cause !== "too-late" && !(isRepeated && !cause);
    if (isNews && this.layout) {
      const { wide, high } = this.layout;
      const centres = (cells) => cells.map((cell) => this.centre(cell));
      sound.play(cause === "blocked" ? "deselect" : "refuse");
      if (cause === "blocked") this.effects.blocked(centres(route), centres(obstacles), wide, high);
      else for (const tile of tiles) shake(tile.art);
      if (cause === "wrong-partner") {
        for (const tile of tiles) this.effects.mark("cross", this.centre(tile.cell), wide, high, 1200);
      }
    }
    this.takeHeldTaps();
    return isNews;
  }

  hint(move) {
    this.pick(null);
    const tiles = move.map((cell) => this.at(cell)).filter(Boolean);
    for (const tile of tiles) tile.element.classList.add("hinted");
    this.scrollTo(tiles[0]);
  }

  show(update, isOwn) {
    const isFirst = !this.rows;
    this.revision = update.revision;
    [this.rows, this.columns] = [update.cells.length, update.cells[0].length];
    if (isFirst) this.fit();
    this.tileLayer.classList.toggle("flying", !update.match);
    if (update.match) {
      this.remove(update, isOwn);
    } else if (update.change !== "shown") {
      this.heldTaps = [];
      this.pick(null);
    }
    const moving = update.moved.map(([from, to]) => [this.at(from), from, to]).filter(([tile]) => tile);
    for (const [, from] of moving) this.tiles.delete(`${from}`);
    for (const [tile, , to] of moving) {
      // It slides through a crate that has just broken.
      if (this.at(to)) this.discard(this.at(to));
      this.put(tile, to);
    }
    const hasNewFaces = this.become(update.cells, isFirst, Boolean(update.match));
    const stuck = new Set(update.stuck.map(String));
    for (const [cell, tile] of this.tiles) {
      tile.isStuck = stuck.has(cell);
      tile.element.classList.remove("hinted");
    }
    if (isFirst || (hasNewFaces && this.tileLayer.querySelector(".word"))) this.fit();
    else this.onLaidOut();
    this.takeHeldTaps();
  }

  remove({ match, ticket }, isOwn) {
    const { wide, high } = this.layout;
    const tiles = [match.a, match.b].map((cell) => this.at(cell)).filter(Boolean);
    const reach = Math.min(wide, 70) * (1.25 + Math.min(match.combo - 1, 8) / 14);
    for (const tile of tiles) {
      const [at, colour] = [this.centre(tile.cell), colourOf(tile.kinds[0])];
      this.effects.pop(tile, at, wide, high);
      this.effects.burst(at, Math.max(...colour) > 70 ? colour : GOLD, reach, isOwn ? 10 : 4);
    }
    if (match.path) this.effects.link(match.path.map((cell) => this.centre(cell)), Math.min(wide, 56), this.linkMs);
    if (isOwn) {
      if (match.combo > 1) this.effects.floatUp(`×${match.combo}`, this.centre(match.b), wide);
      sound.play("match", match.step + ((match.combo + 1) % 2));
      if (tiles.some((tile) => tile.mark === "b")) sound.play("defuse");
      if (tiles.some((tile) => tile.kinds.length > 1)) sound.play("stack");
      this.takeAnswered(ticket);
    }
    for (const tile of tiles) {
      if (tile === this.picked) this.pick(null);
      if (tile.kinds.length > 1) tile.become(tile.kinds.slice(1).join(">"));
      else this.discard(tile);
    }
  }

  // Bring the tiles to any board: those out of place fly, and the rest come or go.
  // True if some tile has been drawn anew.
  become(cells, isFirst, afterMatch) {
    const face = (word) => (word === "." ? "" : word in this.deal.words ? word : kindsOf(word)[0] || word);
    const spare = [...this.tiles.values()].filter(
      ({ cell: [row, column], word }) => face(cells[row - 1][column - 1]) !== face(word),
    );
    for (const tile of spare) this.tiles.delete(`${tile.cell}`);
    let hasNewFaces = false;
    cells.forEach((words, row) => words.forEach((word, column) => {
      const cell = [row + 1, column + 1];
      if (word === ".") return;
      let tile = this.at(cell);
      if (!tile) {
        const index = spare.findIndex((one) => face(one.word) === face(word));
        const delay = isFirst ? (450 * (row + column)) / (this.rows + this.columns) : 0;
        tile = index < 0 ? this.create(word, delay) : spare.splice(index, 1)[0];
        this.put(tile, cell);
        if (index < 0) this.tileLayer.append(tile.element);
        hasNewFaces = hasNewFaces || index < 0;
      }
      if (afterMatch && SOUND_OF_LOSING_MARK[tile.mark] && !word.includes(tile.mark)) {
        this.crumble(tile, SOUND_OF_LOSING_MARK[tile.mark], [190, 230, 255]);
      }
      if (tile.word !== word) tile.become(word);
    }));
    for (const tile of spare) this.discard(tile);
    return hasNewFaces;
  }

  create(word, delay) {
    const tile = new Tile(word, this.deal);
    const timing = { duration: 280, delay, fill: "backwards", easing: "cubic-bezier(.3, 1.5, .6, 1)" };
    animate(tile.art, [{ transform: "scale(0)" }, { transform: "scale(1)" }], timing);
    return tile;
  }

  discard(tile) {
    if (tile.word === "%") this.crumble(tile, "crate", [226, 169, 102]);
    if (tile === this.picked) this.pick(null);
    if (this.at(tile.cell) === tile) this.tiles.delete(`${tile.cell}`);
    tile.element.remove();
  }

  crumble(tile, noise, colour) {
    this.effects.burst(this.centre(tile.cell), colour, this.layout.wide, 6);
    sound.play(noise);
  }
}
