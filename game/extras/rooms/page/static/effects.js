// Short-lived decoration, as in game/ui/board/effects.py. Nothing ever waits for it.
//
// Chromium before 84 throws unless the first and the last keyframe name every animated property.

const SVG = "http://www.w3.org/2000/svg";
const MOST_EFFECTS = 160;
const BLOCKED_MS = 2200;
const EASE_OUT = "cubic-bezier(.2, .8, .4, 1)";
const PARTICLES = ["dot", "spark", "petal", "petal"];
const FIREWORKS = [[255, 120, 90], [255, 214, 70], [255, 140, 210], [110, 225, 255]];
const FADING = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const particlePictures = new Map(PARTICLES.map((name) => [name, picture(`particles/${name}`)]));
const between = (least, most) => least + Math.random() * (most - least);

function animate(element, frames, timing) {
  if (!reducedMotion.matches) element.animate(frames, timing);
}

function shake(element) {
  animate(element, [0, -8, 7, -5, 3, 0].map((by) => ({ transform: `translateX(${by}%)` })), 400);
}

class Effects {
  constructor(layer) {
    this.layer = layer;
    this.linksDrawn = 0;
  }

  // With reduced motion, what informs is shown unmoving.
  flash(element, frames, duration) {
    this.layer.append(element);
    animate(element, frames, { duration, fill: "forwards" });
    setTimeout(() => element.remove(), duration);
  }

  link(points, width, duration) {
    const colour = setting.links[this.linksDrawn++ % setting.links.length];
    const rim = colour.map((value) => Math.round(value * 0.6));
    // From a soft glow to a white core: a colour, and a share of the width.
    const glow = [[`rgba(${colour},.13)`, 4], [`rgba(${colour},.27)`, 2.6]];
    const svg = strokes(points, width * 0.13 + 1, [...glow, [`rgb(${rim})`, 1.45], [`rgb(${colour})`, 1], ["#fff", 0.45]]);
    const length = points.slice(1).reduce((sum, [x, y], index) => sum + Math.hypot(x - points[index][0], y - points[index][1]), 0);
    svg.style.strokeDasharray = `${length}px ${2 * length}px`;
    const frames = [
      { strokeDashoffset: `${0.9 * length}px`, opacity: 1, easing: EASE_OUT },
      { strokeDashoffset: "0px", opacity: 1, offset: 0.3 },
      { strokeDashoffset: "0px", opacity: 1, offset: 0.7 },
      { strokeDashoffset: "0px", opacity: 0 },
    ];
    this.flash(svg, frames, duration);
  }

  // A right pair: ticks on both, a dotted route, and frames round the tiles that are in its way.
  blocked(points, obstacles, width, height) {
    const svg = strokes(points, Math.min(width * 0.1, 6), [["#5b3a29", 1.5], ["#ffb93b", 1]]);
    svg.style.strokeDasharray = "0.1px 11px";
    this.flash(svg, FADING, BLOCKED_MS);
    for (const at of obstacles) this.flash(placed(make("div", "obstacle"), at, width, height), FADING, BLOCKED_MS);
    for (const at of [points[0], points[points.length - 1]]) this.mark("check", at, width, height, BLOCKED_MS);
  }

  // In a tile's corner, so that its word can still be read.
  mark(icon, [x, y], width, height, duration) {
    const side = Math.min(width * 0.5, 28);
    const at = [x + (width - side) / 2, y - (height - side) / 2];
    this.flash(placed(picture(`icons/${icon}`, "mark"), at, side, side), FADING, duration);
  }

  pop(tile, at, width, height) {
    if (reducedMotion.matches) return;
    const copy = placed(make("div", `popping ${tile.sideName}`, tile.art.cloneNode(true)), at, width, height);
    const frames = [
      { transform: "scale(1)", opacity: 1 },
      { transform: "scale(1.22)", opacity: 1, offset: 0.4 },
      { transform: "scale(0)", opacity: 0 },
    ];
    this.flash(copy, frames, 280);
  }

  burst(at, colour, reach, count, duration = 650) {
    for (let index = 0; index < count; index++) {
      if (reducedMotion.matches || this.layer.childElementCount > MOST_EFFECTS) return;
      const shape = PARTICLES[index % PARTICLES.length];
      const heading = between(0, 2 * Math.PI);
      const distance = reach * between(0.45, 1);
      const [x, y] = [Math.cos(heading) * distance, Math.sin(heading) * distance];
      const particle = tinted(shape, shape === "spark" ? colour.map((value) => Math.round(178 + value * 0.3)) : colour);
      const frames = [
        { transform: "translate(0, 0) rotate(0) scale(1)", easing: EASE_OUT },
        { transform: `translate(${x * 0.9}px, ${y * 0.9}px) rotate(${heading}rad) scale(1)`, offset: 0.55 },
        { transform: `translate(${x}px, ${y + reach * 0.35}px) rotate(${heading + 1}rad) scale(0)` },
      ];
      const side = Math.min(reach * between(0.18, 0.34), 26);
      this.flash(placed(particle, at, side, side), frames, duration * between(0.8, 1.2));
    }
  }

  // It stays within the cell that the tile has left, and so covers no other.
  floatUp(text, [x, y], width) {
    const words = make("div", "combo", text);
    Object.assign(words.style, { left: `${x}px`, top: `${y}px`, fontSize: `${Math.min(width * 0.44, 26)}px` });
    const [low, high] = ["translate(-50%, -40%)", "translate(-50%, -75%)"];
    const frames = [
      { transform: low, opacity: 1, easing: EASE_OUT },
      { transform: high, opacity: 1, offset: 0.75 },
      { transform: high, opacity: 0 },
    ];
    this.flash(words, frames, 700);
  }

  fireworks() {
    for (let index = 0; index < 6; index++) {
      const at = [between(0.1, 0.9) * innerWidth, between(0.05, 0.35) * innerHeight];
      setTimeout(() => this.burst(at, FIREWORKS[index % FIREWORKS.length], 130, 22, 1300), 700 + index * 330);
    }
  }
}

function strokes(points, width, layers) {
  const svg = document.createElementNS(SVG, "svg");
  for (const [colour, share] of layers) {
    const line = svg.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("points", points.join(" "));
    Object.assign(line.style, { stroke: colour, strokeWidth: `${width * share}px` });
  }
  return svg;
}

function tinted(shape, colour) {
  const canvas = Object.assign(make("canvas"), { width: 48, height: 48 });
  const [brush, image] = [canvas.getContext("2d"), particlePictures.get(shape)];
  if (image.naturalWidth) brush.drawImage(image, 0, 0, 48, 48);
  brush.globalCompositeOperation = "source-in";
  brush.fillStyle = `rgb(${colour})`;
  brush.fillRect(0, 0, 48, 48);
  return canvas;
}

function placed(element, [x, y], width, height) {
  element.classList.add("placed");
  const box = { left: x - width / 2, top: y - height / 2, width, height };
  for (const [name, pixels] of Object.entries(box)) element.style[name] = `${pixels}px`;
  return element;
}
