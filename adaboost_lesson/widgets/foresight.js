// Which frames the reader is likely to want next, the likeliest first. Each is a list of the controls' places.
const NEAR = 8; // strides round the next move, while the reader is at a control: enough for a held key on a slow network
const FAR = 125; // to each side, at rest
const PLAY_MOMENTS = 60;

// A control as the page sees it. tracks.py describes the fields.
class Track {
  constructor(description, model) { Object.assign(this, description, { model }); }

  get place() { return this.#placeOf(this.model.get(this.attribute) ?? -1); }
  get end() { return this.last ?? Math.floor(this.#placeOf(this.model.get("max"))); }

  holds(element) { return Boolean(element.closest?.(`.ada-${this.model.model_id}`)); }

  moveTo(place) {
    this.model.set(this.attribute, Number((this.low + place * this.step).toPrecision(12)));
    this.model.save_changes();
  }

  #placeOf(value) { return rounded((value - this.low) / this.step); }
}

// An aim has the `index` of a control, the place `from` which the next move starts, the `stride` of the least
// move in places, and the `heading`: the last move, in strides.
class Foresight {
  #used = { index: 0 }; // the control that was last moved or focused
  #pointed; // the slider under the pointer, or in its grip
  #atWork = false;

  // A key's move is likely to be repeated, and a click's is not.
  moved(index, by) {
    [this.#used, this.#atWork] = [{ index, heading: this.#pointed ? 0 : by }, true];
  }

  // Something other than a control has changed the picture.
  turnTo(index = this.#used.index) {
    [this.#used, this.#pointed, this.#atWork] = [{ index }, undefined, false];
  }

  // Focus comes before a choice from a menu, and the pointer before a click or a drag. True if it gives a new aim.
  notice({ type, target, clientX: x, buttons }, tracks) {
    const held = type === "pointermove" && buttons ? this.#pointed : undefined;
    if (held) {
      const from = (x - held.zero) * held.perPixel;
      this.#pointed = { ...held, from, heading: Math.round((from - held.from) / held.stride) };
      return false; // the slider is about to report the move itself
    }
    const index = tracks.findIndex((track) => track.holds(target));
    if (type === "focusin") {
      if (index !== this.#pointed?.index) this.#pointed = undefined;
      if (index >= 0) this.moved(index, 0);
      return index >= 0;
    }
    const rail = type !== "keydown" && index >= 0 && target.closest(".noUi-base")?.getBoundingClientRect();
    this.#pointed = undefined;
    if (!rail || !tracks[index].end) return false;
    const perPixel = tracks[index].end / rail.width, stride = Math.max(1, perPixel / devicePixelRatio);
    const zero = target.closest(".noUi-handle") ? x - tracks[index].place / perPixel : rail.left;
    this.#pointed = { index, zero, perPixel, stride, from: (x - zero) * perPixel };
    return !buttons;
  }

  *likely(tracks, places, player, resting) {
    function* played(count) {
      for (const { position } of player.upcoming()) {
        if (count-- <= 0) return;
        yield places.with(0, position);
      }
    }
    if (player.running) return yield* played(PLAY_MOMENTS);
    if (!tracks.length) return;

    const { index, from = tracks[index].place, stride = 1, heading = 0 } = this.#pointed ?? this.#used;
    const at = (index, place) => (0 <= place && place <= tracks[index].end ? [places.with(index, place)] : []);
    function* around(centre, reach) {
      const onward = Math.sign(heading) || 1;
      for (let by = 0; by <= reach; by++) {
        for (const side of by ? [onward, -onward] : [0]) yield* at(index, Math.round(from + (centre + side * by) * stride));
      }
    }
    if (this.#pointed || this.#atWork) yield* around(heading, NEAR);
    if (!resting) return;
    for (const by of [1, -1, 2, -2]) {
      for (const [other, track] of tracks.entries()) if (!track.costly) yield* at(other, Math.round(track.place) + by);
    }
    yield* played(NEAR);
    if (!tracks[index].costly) yield* around(0, FAR);
    yield* played(PLAY_MOMENTS);
  }
}
