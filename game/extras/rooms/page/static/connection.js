// The connection to the host, which reopens itself after a locked screen or a gap in the Wi-Fi.

const LONGEST_RETRY_MS = 3000;
const PING_AFTER_MS = 4000;
const ANSWER_WITHIN_MS = 5000;
const FAILURES_TO_GIVE_ADVICE = 4;

class Connection {
  // `changed` is called when `trouble` changes: null, "reconnecting", "unreachable", "no-socket"
  // or "ended".
  constructor({ opened, received, changed }) {
    Object.assign(this, { opened, received, changed, socket: null, failures: 0, isWanted: false, trouble: null });
    // A socket can look open long after the phone has slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    this.isWanted = true;
    this.socket = new WebSocket(`${ROOM_URL.replace("http", "ws")}socket`);
    this.expectAnswer();
    this.socket.onopen = () => this.opened();
    this.socket.onclose = () => this.fail();
    this.socket.onmessage = ({ data }) => {
      this.clearTimers();
      this.pingTimer = setTimeout(() => this.send({ do: "ping" }), PING_AFTER_MS);
      this.failures = 0;
      this.report(null);
      this.received(JSON.parse(data));
    };
  }

  close() {
    this.isWanted = false;
    this.clearTimers();
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  send(message) {
    if (!this.socket || this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  // For a request that has no answer of its own.
  sendAndPing(message) {
    this.send(message);
    this.send({ do: "ping" });
  }

  check() {
    if (this.isWanted) this.open();
  }

  expectAnswer() {
    this.answerTimer = this.answerTimer || setTimeout(() => this.fail(), ANSWER_WITHIN_MS);
  }

  clearTimers() {
    for (const timer of [this.answerTimer, this.pingTimer, this.retryTimer]) clearTimeout(timer);
    this.answerTimer = null;
  }

  fail() {
    this.close();
    this.isWanted = true;
    this.failures += 1;
    // A page out of sight waits, or it might take the seat back from the page that is in use.
    this.retryTimer = setTimeout(() => document.hidden || this.open(), Math.min(this.failures * 300, LONGEST_RETRY_MS));
    if (this.failures < FAILURES_TO_GIVE_ADVICE) this.report("reconnecting");
    else this.findCause();
  }

  // A socket never says why it failed, but a plain request does.
  async findCause() {
    if (this.isFindingCause) return;
    this.isFindingCause = true;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), ANSWER_WITHIN_MS);
    const response = await fetch(ROOM_URL, { signal: request.signal }).catch(() => null);
    clearTimeout(timer);
    this.isFindingCause = false;
    if (!this.failures || !this.isWanted) return;
    if (!response) this.report("unreachable");
    else if (!response.ok) this.end();
    // Twice running, or it may only be the Wi-Fi coming back.
    else if (this.pageWasServedAt === this.failures - 1) this.report("no-socket");
    this.pageWasServedAt = response ? this.failures : null;
  }

  end() {
    this.close();
    this.report("ended");
  }

  report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.changed();
  }
}
