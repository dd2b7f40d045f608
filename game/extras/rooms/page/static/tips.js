// What the page explains, and the message bar that says it. The bar never covers a tile.

const SPECIAL_PICTURES = { stack: "stack-2", hidden: "back" };
const TURN_RULES = {
  1: N_("The line between them may turn only once, and cross no tile."),
  2: N_("The line between them may turn twice, and cross no tile."),
  3: N_("The line between them may turn three times, and cross no tile."),
};
const SHIFT_RULES = {
  down: N_("After each pair, the tiles fall down."),
  up: N_("After each pair, the tiles float up."),
  left: N_("After each pair, the tiles slide to the left."),
  right: N_("After each pair, the tiles slide to the right."),
  "out-vertical": N_("After each pair, the tiles part towards the top and the bottom."),
  "in-vertical": N_("After each pair, the top and the bottom half close up in the middle."),
  "out-horizontal": N_("After each pair, the tiles part to the left and the right."),
  "in-horizontal": N_("After each pair, the left and the right half close up in the middle."),
  "shear-horizontal": N_("After each pair, the top half slides left and the bottom half right."),
  "shear-vertical": N_("After each pair, the left half falls and the right half rises."),
  outward: N_("After each pair, the tiles slide to the corners."),
  inward: N_("After each pair, the tiles slide to the centre."),
};

// Each tip has a `text`, perhaps a picture's name as `icon`, and an `id` that no language changes.
function tipsFor({ rules, specials, hasWords, hasItems, headStart }) {
  const { turns, outside, shift } = rules || { turns: 2, outside: true, shift: "none" };
  const pair = hasWords ? tr("Tap a word, then its partner on a blue tile.") : tr("Tap two tiles that are the same.");
  const tips = [{ id: `rule ${turns}`, icon: "icons/check", text: sentences(pair, tr(TURN_RULES[turns])) }];
  if (!outside) tips.push({ id: "inside", icon: "icons/cross", text: tr("Here a line may not go round the outside.") });
  if (headStart) {
    const text = tr("You have a head start: {percent}% of your pairs are gone already.", { percent: headStart });
    tips.push({ id: `head start ${headStart}`, icon: "icons/crown", text });
  }
  if (shift in SHIFT_RULES) tips.push({ id: shift, icon: "icons/shuffle", text: tr(SHIFT_RULES[shift]) });
  for (const name of specials) {
    tips.push({ id: name, icon: `specials/${SPECIAL_PICTURES[name] || name}`, text: tr(setting.specials[name].lesson) });
  }
  if (hasItems) {
    tips.push({ id: "items", icon: "icons/gift", text: tr("A pair with a badge earns that item. Tap a rival to aim at them.") });
  }
  return tips;
}

function itemTip(item, advice = "") {
  const { label, icon, effect } = setting.items[item];
  const about = tr("{item}: {effect}", { item: tr(label), effect: tr(effect) });
  return { id: item, icon: `icons/${icon}`, text: sentences(about, advice) };
}

const tipRow = ({ icon, text }) => make("p", "tip", icon ? picture(icon) : null, make("span", "", text));

const toast = {
  timer: null,
  tipsToCome: [],
  tipShowing: null,
  tipsShown: new Set(),

  // At once, for long enough to read. A tip that it interrupts comes again afterwards.
  say(text, icon = null, ms = 2500 + 45 * text.length * (language === "zh" ? 2.5 : 1)) {
    if (this.tipShowing) this.tipsToCome.unshift(this.tipShowing);
    this.tipShowing = null;
    borrowFontFor(text);
    // Beside a board there is no room for enlarged text.
    $("toast").style.setProperty("--toast-zoom", textZoom());
    fill($("toast"), tipRow({ icon, text }).childNodes);
    clearTimeout(this.timer);
    this.timer = ms === Infinity ? -1 : setTimeout(() => this.next(), ms);
  },

  // Each tip once, when the bar is free.
  teach(tips, isUrgent = false) {
    const known = [this.tipShowing, ...this.tipsToCome].filter(Boolean).map(({ id }) => id);
    const fresh = tips.filter(({ id }) => !this.tipsShown.has(id) && !known.includes(id));
    if (isUrgent) this.tipsToCome.unshift(...fresh);
    else this.tipsToCome.push(...fresh);
    if (!this.timer) this.next();
  },

  // A tip for something that the guest has just done is not needed any more.
  skip(id) {
    this.tipsShown.add(id);
    this.tipsToCome = this.tipsToCome.filter((tip) => tip.id !== id);
    if (this.tipShowing && this.tipShowing.id === id) this.next();
  },

  next() {
    if (this.tipShowing) this.tipsShown.add(this.tipShowing.id);
    clearTimeout(this.timer);
    this.timer = this.tipShowing = null;
    fill($("toast"), []);
    const tip = this.tipsToCome.shift();
    if (tip) this.say(tip.text, tip.icon);
    this.tipShowing = tip;
  },

  clear() {
    Object.assign(this, { tipsToCome: [], tipShowing: null });
    this.next();
  },
};
