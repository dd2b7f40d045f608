// The window's sounds. A browser allows them only after a touch.

// A combo climbs the pentatonic scale.
const COMBO_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

const sound = {
  muted: recall("muted") === "true",
  context: null,
  clips: new Map(),
  packsWanted: 1,
  packsAsked: 0,

  toggleMute() {
    this.muted = !this.muted;
    remember("muted", this.muted);
    this.wake();
  },

  wake() {
    const Context = window.AudioContext || window.webkitAudioContext;
    if (this.muted || !Context) return;
    this.context = this.context || new Context();
    if (this.context.state !== "running") this.context.resume().catch(() => {});
    while (this.packsAsked < this.packsWanted) this.load(this.packsAsked++).catch(() => {});
  },

  // The rarer sounds wait until a round is under way, and leave a slow network to the pictures.
  wantAll() {
    this.packsWanted = setting.sounds.length;
  },

  // A pack is WAV files, one after another. The setting has their names and lengths.
  async load(pack) {
    const bytes = await (await fetch(`${ROOM_URL}sounds-${pack}`)).arrayBuffer();
    let start = 0;
    for (const [name, length] of Object.entries(setting.sounds[pack])) {
      // With callbacks, since Safari before 14.1 returns no promise.
      this.context.decodeAudioData(bytes.slice(start, start + length), (clip) => this.clips.set(name, clip), () => {});
      start += length;
    }
  },

  play(name, note = 0) {
    if (this.muted || !this.clips.has(name) || this.context.state !== "running") return;
    const source = this.context.createBufferSource();
    source.buffer = this.clips.get(name);
    source.playbackRate.value = COMBO_PITCHES[note];
    source.connect(this.context.destination);
    source.start();
  },
};
