// All but the guest's own board: the lobby, a round watched, its results, and the podium.

const TABS = { help: N_("How to play"), words: N_("My words"), watch: N_("This round"), players: N_("Players") };
const MOST_ON_A_STEP = 6;

function showHall(state, chooseTab) {
  const { room, me } = state;
  const myself = room.players.find(({ number }) => number === me);
  const isScored = room.phase !== "lobby" && room.players.some(({ points }) => points);
  $("title").textContent = titleOf(room);
  $("note").textContent = noteOf(room, state.goodbye);
  showTabs(state, chooseTab);
  // Someone who looked in and left is not listed.
  const listed = room.players.filter(({ gone, points }) => !gone || (isScored && points));
  refill($("players"), [listed, isScored, me, language], () => listed.map((player) => playerRow(player, me, isScored)));
  refill($("own-row"), [myself, isScored, language], () => (myself ? [playerRow(myself, me, isScored)] : []));
  showPodium(room.phase === "podium" ? room.players.filter(({ points }) => points) : []);
  showLegend(room, myself);
  showWords(state.lesson || []);
  showReadiness(state, myself);
}

function titleOf({ phase, round, rounds }) {
  if (phase === "lobby") return tr("Lobby");
  return phase === "podium" ? tr("Podium") : tr("Round {round} of {rounds}", { round, rounds });
}

function noteOf({ phase, outcome, shared, last_game: isLastGame }, goodbye) {
  if (outcome.length) return sentences(...outcome.map(textOf));
  if (goodbye) return "";
  if (phase === "playing" && isLastGame) return tr("The last round has begun, so you can only watch.");
  if (phase === "playing") return tr("A round has begun. You will play in the next.");
  return shared ? tr("Clear one big board together.") : tr("The first to clear the board wins.");
}

function showTabs({ room, tab, lesson, goodbye }, chooseTab) {
  const isOffered = { help: true, words: Boolean(lesson), watch: room.phase === "playing" && !goodbye, players: true };
  const names = Object.keys(TABS).filter((name) => isOffered[name]);
  const chosen = names.includes(tab) ? tab : "players";
  const count = room.players.filter(({ gone }) => !gone).length;
  refill($("tabs"), [names, language], () => names.map((name) => {
    const element = button("", () => chooseTab(name));
    element.dataset.tab = name;
    return element;
  }));
  for (const element of $("tabs").children) {
    const name = element.dataset.tab;
    element.textContent = tr(TABS[name]) + (name === "players" ? ` ${count}` : "");
    element.setAttribute("aria-pressed", name === chosen);
  }
  for (const name of Object.keys(TABS)) $(`tab-${name}`).hidden = name !== chosen;
  $("own-row").hidden = chosen === "players";
  const view = `${chosen} ${room.phase}`;
  if ($("scroll").shownView !== view) $("scroll").scrollTop = 0;
  $("scroll").shownView = view;
}

function playerRow(player, me, isScored) {
  const row = make("li", player.number === me ? "me" : player.present ? "" : "away");
  if (isScored) row.append(make("b", "place", player.points ? player.place : "–"));
  row.append(portraitOf(player), nameTag(player));
  if (player.head_start) row.append(make("small", "", tr("Head start {percent}%", { percent: player.head_start })));
  if (!player.present) row.append(make("small", "", tr("away")));
  else if (player.ready) row.append(picture("icons/check"));
  if (isScored) row.append(make("small", "gain", `+${player.gained}`), make("b", "", player.points));
  return row;
}

// Those who tie share a step.
function showPodium(players) {
  const steps = [2, 1, 3].map((place) => players.filter((player) => player.place === place)).filter((tied) => tied.length);
  refill($("podium"), steps.map((tied) => tied.map((player) => [nameOf(player), player.place])), () => steps.map((tied) => {
    const [{ place }] = tied;
    const figures = tied.slice(0, MOST_ON_A_STEP).map(
      (player) => make("div", "figure", place === 1 ? picture("icons/crown") : null, portraitOf(player), nameTag(player)),
    );
    if (tied.length > MOST_ON_A_STEP) figures.push(make("div", "figure", `+${tied.length - MOST_ON_A_STEP}`));
    const step = make("div", "step", make("div", "figures", ...figures), make("b", "", place));
    step.dataset.place = place;
    step.style.flexGrow = Math.min(tied.length, 3);
    return step;
  }));
}

function tipsOfRoom(room, myself) {
  const headStart = myself && !room.shared ? myself.head_start : 0;
  return tipsFor({ rules: room.rules, specials: room.specials, hasWords: room.has_words, hasItems: room.items, headStart });
}

function showLegend(room, myself) {
  const items = room.items ? Object.keys(setting.items).map((item) => itemTip(item)) : [];
  const tips = [...tipsOfRoom(room, myself), ...items];
  refill($("legend"), tips, () => tips.map(tipRow));
}

function showWords(words) {
  const row = ({ word, partner, misses }) => make(
    "div",
    "word-row",
    make("b", "question", word),
    make("b", "answer", partner),
    make("small", misses ? "missed" : "", misses ? tr("Wrong partner ×{count}", { count: misses }) : tr("Not finished")),
  );
  refill($("tab-words"), [words, language], () => [
    make("p", "", words.length ? tr("Look at these again. Each is beside its right partner.") : tr("You missed no word. Well done!")),
    ...words.map(row),
  ]);
}

// The button shows only what the host has confirmed.
function showReadiness({ room, goodbye, wantsReady }, myself) {
  // In a last round that everyone has left, a guest who gets ready is dealt in.
  const isLastRound = room.phase === "playing" && room.last_game && room.players.some((one) => one.playing && one.present);
  $("ready").hidden = !myself || Boolean(goodbye) || isLastRound;
  $("waiting").textContent = goodbye ? farewellOf(goodbye) : room.waiting ? textOf(room.waiting) : "";
  $("waiting").classList.toggle("farewell", Boolean(goodbye));
  if (!myself) return;
  const isReady = myself.ready || room.phase === "countdown";
  const asking = { results: tr("Next round"), podium: tr("Rematch") }[room.phase] || tr("I am ready");
  $("ready").textContent = wantsReady !== null ? tr("Sending…") : isReady ? tr("Ready! Tap to take it back") : asking;
  $("ready").setAttribute("aria-pressed", isReady && wantsReady === null);
  $("ready").disabled = wantsReady !== null;
}

function farewellOf(goodbye) {
  return sentences(textOf(goodbye), goodbye.cause === "closed" ? tr("To play again, scan the new code.") : "");
}
