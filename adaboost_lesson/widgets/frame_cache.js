// The frames that the page holds, by the places of their controls. The one unused for longest goes first.
const MOST_BYTES = 12e6;
const MOST_FRAMES = 400;

const rounded = (place) => Math.round(place * 1e6) / 1e6;
const keyOf = (places) => places.map(rounded).join();

class FrameCache {
  #frames = new Map();
  #bytes = 0;
  complete = true; // nothing sent since the last reset is missing. The kernel resends a frame only when asked.

  peek(places) { return this.#frames.get(keyOf(places)); }

  get(places) {
    const key = keyOf(places), frame = this.#frames.get(key);
    if (this.#frames.delete(key)) this.#frames.set(key, frame);
    return frame;
  }

  add({ places, image, sharp, caption }) {
    const frame = { jpeg: image && new Blob([image], { type: "image/jpeg" }), sharp, caption, bytes: image?.byteLength ?? 0 };
    this.#drop(keyOf(places));
    this.#frames.set(keyOf(places), frame);
    this.#bytes += frame.bytes;
    while (this.#bytes > MOST_BYTES || this.#frames.size > MOST_FRAMES) {
      this.#drop(this.#frames.keys().next().value);
      this.complete = false;
    }
    return frame;
  }

  clear(spared) {
    for (const key of [...this.#frames.keys()]) if (!spared || key !== keyOf(spared)) this.#drop(key);
    this.complete = false;
  }

  reset() {
    this.clear();
    this.complete = true;
  }

  #drop(key) {
    this.#bytes -= this.#frames.get(key)?.bytes ?? 0;
    this.#frames.delete(key);
  }
}
