// The guest's page: it keeps what the host has said, shows it, and sends taps back.

// Long enough to see the last pair go.
const LAST_PAIR_MS = 700;
// A second tap within this long is taken for a double tap, or for a late one at the board.
const DOUBLE_TAP_MS = 800;
const PRACTICE_AGAIN_MS = 3500;
const ALL_SOUNDS_AFTER_MS = 3000;
const NO_HAND = { items: [], frozen: false, blind: false };
const NO_PROGRESS = { standings: [], boards: {} };
const TROUBLES = {
  unreachable: N_("The host cannot be reached. Are you on its Wi-Fi? If it has opened a new room, scan the new code."),
  "no-socket": N_("The Wi-Fi is fine, but this browser will not connect to the game. Try another browser. On an iPhone, turning off iCloud Private Relay may help."),
  ended: N_("This room has ended. To play again, scan the new code."),
};

const state = {
  seat: null,
  joinKey: newJoinKey(),
  isJoining: false,
  // Why the last join was refused.
  refusal: null,
  goodbye: null,
  me: null,
  room: null,
  // What the ready button has asked for, until the host confirms it.
  wantsReady: null,
  tab: "help",
  practice: null,
  lesson: null,
  deal: null,
  // The pairs left on this guest's board. Null while the guest only watches.
  left: null,
  hand: NO_HAND,
  progress: NO_PROGRESS,
  target: null,
  showsBoardUntil: 0,
  ignoresTapsUntil: 0,
};

const myself = () => state.room.players.find(({ number }) => number === state.me);

const connection = new Connection({
  opened() {
    state.isJoining = true;
    connection.send({ do: "join", name: $("name").value, seat: state.seat, key: state.joinKey });
  },
  received: (message) => message.is in handlers && handlers[message.is](message),
  changed: showTrouble,
});

const board = new Board($("stage"), {
  send: (pair) => state.isJoining || connection.send({ do: "match", ...pair }),
  say: (text) => toast.say(text),
  picked(tile, before) {
    const whole = (one) => one && !state.hand.blind && board.deal.whole_words[one.word];
    if (whole(tile)) toast.say(whole(tile), null, Infinity);
    else if (whole(before)) toast.next();
  },
  laidOut: showHiddenSides,
});

const practiceBoard = new Board($("practice"), {
  send: (pair) => connection.send({ do: "practice", ...pair }),
  say: () => {},
  picked(tile, before) {
    if (tile && before && !tile.sideName) $("remark").textContent = tr("Those two are not the same. Find its twin.");
  },
  linkMs: 1400,
});

const menu = new Menu((request) => connection.sendAndPing(request));
const sky = new Effects($("sky"));

// What the host says

const handlers = {
  welcome({ seat, number }) {
    Object.assign(state, { seat, me: number, isJoining: false, refusal: null, goodbye: null, practice: null });
    keepSeat(seat);
    state.hasJustConnected = true;
  },

  room(room) {
    const before = state.room;
    state.room = room;
    if (!myself()) return;
    remember("name", myself().name);
    $("name").value = myself().name;
    const isNewPhase = !before || room.phase !== before.phase || room.round !== before.round;
    if (isNewPhase) enterPhase(room, before);
    if (room.phase === "countdown" && (isNewPhase || room.count !== before.count)) sound.play("count");
    if (state.wantsReady === myself().ready) state.wantsReady = null;
    if (state.hasJustConnected && state.wantsReady !== null) connection.sendAndPing({ do: "ready", ready: state.wantsReady });
    if (state.hasJustConnected || JSON.stringify(room.rules) !== JSON.stringify(before.rules)) connection.send({ do: "practice" });
    state.hasJustConnected = false;
    loadPhotos(room.photos, () => {
      sketchFaces.clear();
      for (const one of [board, practiceBoard]) one.repaint();
    });
    show();
  },

  deal(deal) {
    if (state.deal && state.deal.game === deal.game) return;
    Object.assign(state, { deal, left: null, hand: NO_HAND, progress: NO_PROGRESS, target: null, lesson: null });
    board.clear(deal);
    // A player's board follows at once, and the page should not flicker meanwhile.
    if (!myself().playing) show();
  },

  board(update) {
    const isFirst = state.left === null;
    state.left = update.left;
    if (isFirst) show();
    board.show(update, update.by === state.me);
    if (isFirst) beginRound();
    showRace();
    if (update.change === "shown") board.sendPairsAgain();
    else if (!update.match) sound.play(update.change === "bomb" ? "boom" : "shuffle");
    const remarks = (update.by === state.me ? update.own_remarks : update.remarks) || [];
    const text = sentences(...remarks.map(textOf), fuseWarning(update.short_fuse));
    if (text) toast.say(text, update.short_fuse ? "specials/bomb" : "icons/shuffle");
    else if (state.hadShortFuse) toast.next();
    state.hadShortFuse = Boolean(update.short_fuse);
  },

  hand(hand) {
    if (hand.items.length > state.hand.items.length) sound.play("star");
    toast.teach([...new Set(hand.items)].map((item) => itemTip(item, tr("Tap its button to use it."))), true);
    state.hand = hand;
    board.isFrozen = hand.frozen;
    if (state.deal) showHand(state, useItem);
  },

  progress(progress) {
    state.progress = progress;
    showRace();
  },

  hint({ move }) {
    board.hint(move);
    sound.play("hint");
  },

  attack({ item, by, victim }) {
    const { label, icon, told_to_victim: toldToVictim } = setting.items[item];
    const other = state.room.players.find(({ number }) => number === (victim === state.me ? by : victim));
    const values = { item: tr(label), name: other ? nameOf(other) : "" };
    toast.say(victim === state.me ? tr(toldToVictim, values) : tr("{item}: you got {name}!", values), `icons/${icon}`);
    sound.play("prop");
  },

  refused(refusal) {
    if (state.isJoining) {
      connection.close();
      Object.assign(state, { seat: null, room: null, deal: null, isJoining: false, refusal });
      keepSeat(null);
      show();
    } else if (menu.isOpen && !refusal.ticket) {
      menu.say(textOf(refusal));
    } else if (board.refuse(refusal)) {
      toast.say(textOf(refusal), { blocked: "icons/check", "wrong-partner": "icons/cross" }[refusal.cause]);
    }
  },

  practice(message) {
    const { answer, words } = message;
    state.practice = message;
    clearTimeout(state.practiceTimer);
    if (answer.change === "shown") practiceBoard.clear({ gifts: {}, words });
    if (answer.is === "board") practiceBoard.show(answer, true);
    else practiceBoard.refuse(answer);
    if (answer.left === 0) {
      toast.tipsShown.add(tipsOfRoom(state.room)[0].id);
      state.practiceTimer = setTimeout(() => connection.send({ do: "practice" }), PRACTICE_AGAIN_MS);
    }
    $("remark").textContent = textOf(message);
  },

  notice(notice) {
    if (menu.isOpen) menu.say(textOf(notice));
    else toast.say(textOf(notice));
  },

  lesson({ words }) {
    Object.assign(state, { lesson: words, tab: words.length ? "words" : "players" });
    if (state.room.phase !== "playing") show();
  },

  goodbye(goodbye) {
    connection.close();
    menu.close();
    toast.clear();
    const hasResults = state.room && (state.lesson || state.room.outcome.length);
    Object.assign(state, { goodbye, deal: null, left: null, wantsReady: null, joinKey: newJoinKey() });
    if (goodbye.cause !== "closed" || !hasResults) state.room = null;
    if (goodbye.cause === "removed" || goodbye.cause === "left") keepSeat((state.seat = null));
    heldSeat = null;
    show();
  },
};

function enterPhase(room, before) {
  const isScored = room.outcome.length > 0;
  const hadBoard = Boolean(state.deal) && state.left !== null;
  state.wantsReady = null;
  if (room.phase !== "playing") Object.assign(state, { deal: null, left: null });
  if (room.phase === "countdown") menu.close();
  if (isScored) state.tab = state.lesson && state.lesson.length ? "words" : "players";
  if (!before) {
    if (!myself().points) state.tab = "help";
    return;
  }
  toast.clear();
  if (room.phase === "playing") sound.play("go");
  if (hadBoard) state.ignoresTapsUntil = Date.now() + LAST_PAIR_MS * isScored + DOUBLE_TAP_MS;
  if (!hadBoard || !isScored) return;
  state.showsBoardUntil = Date.now() + LAST_PAIR_MS;
  setTimeout(() => {
    // The phone's clock may have been set back meanwhile, and nothing else would show the results.
    state.showsBoardUntil = Math.min(state.showsBoardUntil, Date.now());
    show();
  }, LAST_PAIR_MS);
  const hasWon = room.shared || room.winner === state.me || (room.phase === "podium" && myself().place === 1);
  sound.play(hasWon ? "win" : "lose");
  if (hasWon || room.phase === "podium") sky.fireworks();
}

function beginRound() {
  const { room, deal } = state;
  const tips = tipsFor({
    rules: deal.rules,
    specials: deal.specials,
    hasWords: room.has_words,
    hasItems: Object.keys(deal.gifts).length > 0,
    headStart: room.shared ? 0 : myself().head_start,
  });
  if (board.layout.scrolls) tips.splice(1, 0, { id: "scrolls", text: tr("This board is larger than your screen. Drag it, or try turning your phone.") });
  toast.teach(tips);
  setTimeout(() => sound.wantAll(), ALL_SOUNDS_AFTER_MS);
}

function fuseWarning(fuse) {
  if (fuse === 1) return tr("Last chance: take the bomb with your next pair!");
  return fuse ? tr("Take the bomb within the next {count} pairs!", { count: fuse }) : "";
}

// What the guest does

function isDoubleTap() {
  if (Date.now() < state.ignoresTapsUntil) return true;
  state.ignoresTapsUntil = Date.now() + DOUBLE_TAP_MS;
  return false;
}

function useItem(item) {
  if (!state.deal || (item === state.lastItem && isDoubleTap())) return;
  Object.assign(state, { lastItem: item, ignoresTapsUntil: Date.now() + DOUBLE_TAP_MS });
  sound.play("click");
  if (state.hand.items.includes(item)) {
    connection.send({ do: "use", item, on: state.target });
    toast.skip(item);
  } else {
    const { text, icon } = itemTip(item, tr("Match a pair with this badge to earn it."));
    toast.say(text, icon);
  }
}

function aim(number) {
  if (!state.deal || !Object.keys(state.deal.gifts).length) return;
  state.target = state.target === number ? null : number;
  showRace();
}

function chooseTab(tab) {
  if (Date.now() < state.showsBoardUntil + DOUBLE_TAP_MS) return;
  state.tab = tab;
  show();
}

function openMenu() {
  if (!state.goodbye && Date.now() > state.showsBoardUntil + DOUBLE_TAP_MS) menu.open(myself());
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  if (connection.isWanted) return;
  // The same name is the same player.
  const isKnown = $("name").value.trim() === recall("name");
  Object.assign(state, { seat: isKnown ? state.seat || seatIn("localStorage") : null, refusal: null, goodbye: null });
  $("name").blur();
  connection.open();
  show();
};
$("ready").onclick = () => {
  if (isDoubleTap()) return;
  state.wantsReady = !myself().ready;
  connection.sendAndPing({ do: "ready", ready: state.wantsReady });
  sound.play("click");
  show();
};
$("language").onclick = () => {
  switchLanguage();
  toast.clear();
  show();
};
$("mute").onclick = () => {
  sound.toggleMute();
  show();
};
$("open-menu").onclick = $("own-row").onclick = () => {
  openMenu();
  show();
};
$("stage").onscroll = showHiddenSides;
// iOS counts only the end of a touch as leave to play sound.
for (const type of ["touchend", "click"]) addEventListener(type, () => sound.wake());
addEventListener("resize", () => show());

// Showing

function viewNow() {
  if (!state.room) return "door";
  const isPlaying = state.deal && state.left !== null;
  return isPlaying || Date.now() < state.showsBoardUntil ? "game" : "hall";
}

function show() {
  const { room } = state;
  const view = viewNow();
  borrowFontFor(tr("Your name"));
  document.documentElement.lang = language;
  document.body.dataset.view = view;
  showCorner();
  showCountdown();
  showTrouble();
  if (room && myself()) menu.show(room, myself());
  else menu.close();
  if (view === "door") showDoor();
  if (view === "hall") showHall(state, chooseTab);
  if (view === "hall" && state.practice && $("remark").lang !== language) {
    Object.assign($("remark"), { textContent: textOf(state.practice), lang: language });
  }
  if (view === "game" && state.deal) showHand(state, useItem);
  showRace();
}

function showCorner() {
  const other = setting.languages[otherLanguage()];
  $("language").textContent = lacksChinese && !borrowing && other > "~" ? otherLanguage().toUpperCase() : other;
  refill($("mute"), sound.muted, () => [picture(sound.muted ? "icons/mute" : "icons/sound")]);
  $("mute").setAttribute("aria-label", tr("Sound on or off"));
  $("open-menu").setAttribute("aria-label", tr("Rename or leave"));
  $("open-menu").hidden = !state.room || Boolean(state.goodbye);
}

function showDoor() {
  const { goodbye, refusal } = state;
  $("logo").src = pictureUrl(`logo-${language}` in PICTURE_FILES ? `logo-${language}` : "logo-en");
  $("door-note").textContent = goodbye ? farewellOf(goodbye) : refusal ? textOf(refusal) : "";
  $("join").hidden = Boolean(goodbye) && goodbye.cause === "closed";
  $("name").placeholder = tr("Your name");
  $("name").setAttribute("aria-label", tr("Your name"));
  $("enter").textContent = connection.isWanted ? tr("Joining…") : tr("Join");
  $("enter").disabled = connection.isWanted;
}

function showCountdown() {
  const { room } = state;
  $("count").hidden = !room || room.phase !== "countdown" || Boolean(state.goodbye);
  if ($("count").hidden) return;
  const tips = tipsOfRoom(room, myself()).filter(({ id }, index) => !index || !toast.tipsShown.has(id)).slice(0, 3);
  $("count-number").textContent = room.count || "";
  refill($("count-tips"), tips, () => tips.map(tipRow));
}

function showRace() {
  if (!state.room || !state.deal) return;
  if (state.left === null) {
    showRivals($("tab-watch"), state, { most: state.room.has_words ? 60 : 6, turned: false, cellSize: 40 });
    return;
  }
  const isUpright = innerHeight >= innerWidth;
  const most = isUpright ? 3 : Math.min(Math.floor((innerHeight - 72) / 52), 5);
  showStatus(state);
  showRivals($("rivals"), state, { most, turned: Boolean(board.layout) && board.layout.turned, cellSize: 10, aim });
  if (![...$("rivals").children].some(({ playerNumber }) => playerNumber === state.target)) state.target = null;
}

function showHiddenSides() {
  const sides = board.hiddenSides();
  for (const arrow of $("more").children) arrow.hidden = !sides[arrow.className];
  showRace();
}

function showTrouble() {
  const { trouble } = connection;
  $("reconnecting").textContent = trouble === "reconnecting" ? tr("Reconnecting…") : "";
  $("trouble").hidden = !(trouble in TROUBLES);
  $("trouble-text").textContent = trouble in TROUBLES ? tr(TROUBLES[trouble]) : "";
}

// Starting

document.body.dataset.scenery = setting.scenery;
document.body.style.setProperty("--tile-body", `url(${pictureUrl("body")})`);
fill($("open-menu"), [picture("icons/gear")]);
Object.assign($("name"), { value: recall("name") || "", maxLength: setting.longestName });
$("loading").hidden = true;
$("app").hidden = false;
show();
seatToResume().then((seat) => {
  if (!seat || connection.isWanted) return;
  state.seat = seat;
  connection.open();
  show();
});
