// Draws frames, and keeps the few likeliest decoded. With an <img>, the browser would keep the pixels of
// every frame that it has shown: hundreds of megabytes after half a minute of Play.
const MOST_EXPECTED = 8;

class FrameCanvas {
  #paper;
  #decoded = new Map(); // by JPEG: {ready: a promise of the bitmap, bitmap}, the one used last at the end
  #expected = []; #busy = false;
  #asked = 0; #drawn = 0; #jpeg;

  constructor(canvas) {
    this.#paper = canvas.getContext("2d");
  }

  draw({ jpeg, caption }) {
    if (this.#paper.canvas.role === "img") this.#paper.canvas.ariaLabel = caption;
    if (!jpeg || jpeg === this.#jpeg) return; // an error leaves the last picture in place
    this.#jpeg = jpeg;
    const turn = ++this.#asked, { ready, bitmap } = this.#decode(jpeg);
    if (bitmap) this.#put(bitmap, turn);
    else ready.then((bitmap) => this.#put(bitmap, turn));
  }

  // Decodes these one at a time, so that a frame that is needed now finds no queue. A later list replaces this one.
  async expect(jpegs) {
    this.#expected = jpegs;
    for (const jpeg of jpegs) if (this.#decoded.has(jpeg)) this.#decode(jpeg); // so that they are kept
    if (this.#busy) return;
    this.#busy = true;
    for (let jpeg; (jpeg = this.#expected.find((jpeg) => !this.#decoded.has(jpeg))); ) await this.#decode(jpeg).ready;
    this.#busy = false;
  }

  release() {
    this.#expected = [];
    this.#keep(0);
  }

  #decode(jpeg) {
    let entry = this.#decoded.get(jpeg);
    if (!this.#decoded.delete(jpeg)) entry = { ready: createImageBitmap(jpeg).then((bitmap) => (entry.bitmap = bitmap)) };
    this.#decoded.set(jpeg, entry);
    this.#keep(MOST_EXPECTED + 2);
    return entry;
  }

  #keep(count) {
    for (const [jpeg, { ready }] of this.#decoded) {
      if (this.#decoded.size <= count) return;
      this.#decoded.delete(jpeg);
      ready.then((bitmap) => bitmap.close());
    }
  }

  #put(bitmap, turn) {
    if (turn < this.#drawn) return; // a later frame was decoded first
    this.#drawn = turn;
    const { canvas } = this.#paper, { width, height } = bitmap;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#paper.drawImage(bitmap, 0, 0);
  }
}
