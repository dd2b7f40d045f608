// One cell's picture, from its word in a board file: 3, 3i, 3b5, 3>7, 3q, X or %.

const FIXTURES = { X: "wall", "%": "specials/crate" };
const OVERLAYS = { i: "ice", k: "key", l: "lock", b: "bomb" };
const SIDES = { q: "question", a: "answer" };

const kindsOf = (word) => (word in FIXTURES ? [] : word.split(">").map((kind) => parseInt(kind)));

class Tile {
  // `deal` has the items that kinds earn, and the labels of words.
  constructor(word, deal) {
    this.deal = deal;
    this.art = make("div", "art");
    this.element = make("div", "tile", this.art);
    this.isPicked = false;
    // True while the host has not answered for a pair that it is in.
    this.isSent = false;
    this.isStuck = false;
    this.become(word);
  }

  become(word) {
    this.word = word;
    this.kinds = kindsOf(word);
    this.mark = (word.match(/[a-z]/) || [""])[0];
    this.sideName = SIDES[this.mark] || "";
    this.paint();
  }

  get specialName() {
    return this.word === "%" ? "crate" : OVERLAYS[this.mark];
  }

  paint(afresh = false) {
    const { classList } = this.element;
    classList.toggle("picked", this.isPicked);
    classList.toggle("sent", this.isSent);
    classList.toggle("fixture", this.word in FIXTURES);
    for (const name of Object.values(SIDES)) classList.toggle(name, name === this.sideName);
    const faceDown = this.mark === "h" && !this.isPicked && !this.isSent;
    if (afresh) this.art.shownKey = null;
    refill(this.art, [this.word, faceDown], () => (faceDown ? [picture("specials/back")] : this.layers()));
  }

  layers() {
    if (this.word in FIXTURES) return [picture(FIXTURES[this.word])];
    const [top, ...buried] = this.kinds;
    const label = () => make("span", "word", make("span", "", this.deal.words[this.word] || this.word));
    const layers = [this.sideName ? label() : facePicture(top, buried.length ? "top stacked" : "top")];
    if (buried.length) layers.push(picture(`specials/stack-${this.kinds.length}`));
    buried.forEach((kind, depth) => {
      layers.push(facePicture(kind, depth < buried.length - 1 ? "buried first" : "buried"));
    });
    if (this.mark in OVERLAYS) layers.push(picture(`specials/${OVERLAYS[this.mark]}`));
    if (this.mark === "b") layers.push(make("b", "fuse", this.word.split("b")[1]));
    const gift = setting.items[this.deal.gifts[top]];
    // On both sides of a pair, a badge would give the answer away.
    if (gift && this.mark !== "a") {
      layers.push(picture(`icons/${gift.icon}`, "gift"));
      layers[0].classList.add("below-badge");
    }
    return layers;
  }
}
