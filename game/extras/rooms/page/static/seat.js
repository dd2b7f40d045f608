// The token of this guest's seat. A reload keeps it, and so does scanning the code again.
// Only a page beside another that is in sight asks for a name, since it may be a second player's.

const TAB_ANSWER_MS = 200;

const otherTabs = window.BroadcastChannel ? new BroadcastChannel(ROOM_URL) : null;
let heldSeat = null;

function keepSeat(seat) {
  heldSeat = seat;
  for (const store of ["sessionStorage", "localStorage"]) remember("seat", JSON.stringify([ROOM_URL, seat]), store);
}

function seatIn(store) {
  const [room, seat] = JSON.parse(recall("seat", store) || "[]");
  return room === ROOM_URL ? seat : null;
}

async function seatToResume() {
  const [own, latest] = [seatIn("sessionStorage"), seatIn("localStorage")];
  if (own || !latest || !otherTabs) return own || latest;
  otherTabs.postMessage({ wanted: latest });
  return new Promise((resolve) => {
    otherTabs.addEventListener("message", ({ data }) => data.taken === latest && resolve(null));
    setTimeout(resolve, TAB_ANSWER_MS, latest);
  });
}

// With it, a join that has to be sent again takes no second seat.
function newJoinKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
}

if (otherTabs) {
  otherTabs.onmessage = ({ data }) => {
    if (heldSeat && data.wanted === heldSeat && !document.hidden) otherTabs.postMessage({ taken: heldSeat });
  };
}
