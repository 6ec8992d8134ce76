// The player's source of frames in Jupyter. It reads the controls itself, shows a frame that it holds at once,
// and asks the kernel for those that are likely next. picture.py is the other end.
const REST_MS = 200; // quiet time after which the reader counts as idle
const REFUSED_MS = 1000; // before asking again, while a cell is running
const LOST_MS = 5000; // after this a new move no longer waits for older answers
const FORGET_MS = 60000; // off screen for this long, a picture gives up its frames
const MOST_PENDING = 8;
const QUICKEST_PAINT = 0.012; // seconds, with the handling of its messages
const ALLOWANCE = { seconds: 3, bytes: MOST_BYTES / 2 }; // for painting ahead, after each move

class KernelFrames {
  #model; #canvas; #pixels; #controls; #tracks; #epoch; #restTimer; #forgetTimer; #changedLast;
  #cache = new FrameCache();
  #foresight = new Foresight();
  #allowance = { ...ALLOWANCE };
  #view = Math.random();
  #pending = new Map(); // messages that await an answer, by id
  #passed = []; // keys that a drag went through before their frames came
  #sent = 0; #seen = 0; #width = 0;
  #roundTrips = []; #paintTime = QUICKEST_PAINT; // seconds
  #resting = false; #visible = false; #refused = false; #closed = false; #following = false;
  #coming = false; // the kernel is sending the present frame of its own accord
  onAnswer = () => {};

  // controls: the models of the tracked controls.
  constructor(model, controls, canvas, parts) {
    [this.#model, this.#controls, this.#canvas, this.#pixels] = [model, controls, canvas, new FrameCanvas(canvas)];
    this.#readTracks();
    this.beginning = rounded(model.get("timeline")?.beginning ?? 0);
    this.player = new Player(this, parts, model.get("between") ?? this.#tracks[0]?.place);
    for (const [index, track] of this.#tracks.entries()) {
      const moved = (control, value, options) => this.#moved(index, value - control.previous(track.attribute), options);
      track.model.on(`change:${track.attribute}`, moved, this);
    }
    model.on("change:tracks", () => (this.#readTracks(), this.player.goTo(this.#tracks[0].place)));
    for (const name of ["epoch", "delivery"]) model.on(`change:${name}`, () => this.#receive());
    model.on("change:answer", () => {
      this.#receive(); // first, since its own event may come second
      this.#answered(model.get("answer"));
    });
    this.#receive();
  }

  frame(position) {
    return this.unsettled ? undefined : this.#cache.get(this.#places(position));
  }

  draw(frame) {
    this.#pixels.draw(frame);
  }

  after(position) {
    const steps = this.#model.get("timeline")?.steps;
    if (!steps || position >= this.#tracks[0].end) return;
    const step = Math.floor(position);
    const moments = steps[Math.min(Math.max(step, 0), steps.length - 1)];
    const [share, seconds, stop] = moments.find(([share]) => rounded(step + share) > position);
    return { position: rounded(step + share), seconds, stop };
  }

  follow({ position, running }) {
    const main = this.#tracks[0], place = Math.max(0, Math.round(position));
    this.#following = true;
    if (place !== main.place && position !== main.place) main.moveTo(place);
    this.#following = false;
    if (!running) this.#tellPosition();
    this.#foresight.turnTo(0);
    this.#passed = [];
    this.#stir();
  }

  // Whether the kernel has yet to answer input that may outdate every frame.
  get unsettled() { return [...this.#pending.values()].some((message) => !message.request); }

  // Passes on a pointer or key event. Without one, it only holds the frames back until the kernel has caught up.
  tell(event) {
    this.#foresight.turnTo();
    this.#stir(false);
    this.#send({ event });
  }

  notice(event) {
    if (this.#foresight.notice(event, this.#tracks)) this.#stir();
  }

  // The reader is at work somewhere on the page, so the kernel should be free.
  postpone() {
    this.#resting = false;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#rest(), this.#refused ? REFUSED_MS : REST_MS);
  }

  set visible(visible) {
    this.#visible = visible;
    clearTimeout(this.#forgetTimer);
    this.postpone();
    if (visible) return;
    this.player.halt();
    this.#forgetTimer = setTimeout(() => (this.#cache.clear(this.#places()), this.#stir()), FORGET_MS);
  }

  close() {
    this.#closed = true;
    this.player.halt();
    [this.#restTimer, this.#forgetTimer].forEach(clearTimeout);
    for (const control of this.#controls) control.off(null, null, this);
    this.#cache.clear();
    this.#pixels.release();
  }

  #readTracks() {
    this.#tracks = this.#model.get("tracks").map((track, index) => new Track(track, this.#controls[index]));
  }

  #places(position = this.player.position) {
    return this.#tracks.map((track, index) => (index ? track.place : position));
  }

  #moved(index, by, options) {
    const { player } = this, { place, step } = this.#tracks[index];
    if (this.#following) return;
    if (index !== this.#changedLast) this.#passed = [];
    this.#changedLast = index;
    if (index === 0) player.goTo(place);
    player.halt();
    player.refresh();
    this.#tellPosition();
    this.#passed = this.frame(player.position) ? [] : [...this.#passed, keyOf(this.#places())].slice(-MOST_FRAMES);
    if (options?.updated_view) this.#foresight.moved(index, Math.round(by / step)); // by the reader
    this.#coming = this.#cache.complete && !this.#cache.peek(this.#places());
    queueMicrotask(() => this.#stir()); // after the control's own message to the kernel
  }

  #tellPosition() {
    const between = this.player.position === this.#tracks[0].place ? null : this.player.position;
    if (between === this.#model.get("between")) return;
    this.#model.set("between", between);
    this.#model.save_changes();
  }

  #receive() {
    const [epoch, delivery] = [this.#model.get("epoch"), this.#model.get("delivery")];
    const outdated = epoch !== this.#epoch;
    if (outdated) {
      [this.#epoch, this.#passed] = [epoch, []];
      this.#cache.reset();
    }
    if (delivery.epoch === epoch && delivery.serial !== this.#seen) {
      const frame = this.#cache.add(delivery), key = keyOf(delivery.places);
      const reached = key === keyOf(this.#places()) ? Infinity : this.#passed.indexOf(key);
      if (reached >= 0) this.player.show(frame);
      this.#passed = this.#passed.slice(reached + 1);
      this.#allowance.bytes -= frame.bytes;
    }
    if (delivery.serial > this.#seen + 1) this.#cache.complete = false; // as after a reload of the page
    this.#seen = delivery.serial;
    if (outdated) this.#stir();
    else if (this.#coming && this.#cache.peek(this.#places())) this.#ask();
  }

  #answered({ id, view, seconds, refused }) {
    const message = view === this.#view && this.#pending.get(id);
    if (!message) return;
    for (const earlier of [...this.#pending.keys()]) if (earlier <= id) this.#pending.delete(earlier);
    if (message.alone) this.#roundTrips = [(performance.now() - message.at) / 1000 - seconds, ...this.#roundTrips.slice(0, 2)];
    if (message.request?.ahead) this.#allowance.seconds -= seconds;
    if (message.request) this.#paintTime += (Math.max(seconds, QUICKEST_PAINT) - this.#paintTime) / 4;
    this.#refused ||= refused;
    if (refused) this.postpone();
    this.player.refresh();
    this.onAnswer();
    this.#ask();
  }

  // Something has changed, so there is a new allowance for painting ahead.
  #stir(ask = true) {
    this.#allowance = { ...ALLOWANCE };
    for (const [id, { at }] of this.#pending) if (performance.now() - at > LOST_MS) this.#pending.delete(id);
    this.postpone();
    if (ask) this.#ask();
  }

  #rest() {
    [this.#resting, this.#refused, this.#coming] = [true, false, false];
    const width = this.#canvas.clientWidth;
    if (width && width !== this.#width) {
      if (this.#width) this.#cache.clear(this.#places());
      [this.#width, this.#allowance] = [width, { ...ALLOWANCE }];
    }
    this.#ask();
  }

  // Keeps just enough requests under way to cover the network's delay, so that a real move never waits long.
  #ask() {
    if (this.#closed || this.unsettled) return;
    const { player } = this, places = this.#places(), current = this.#cache.get(places);
    const asked = () => [...this.#pending.values()].map(({ request }) => request);
    const request = (places, sharp, ahead) => {
      const key = keyOf(places), epoch = this.#epoch;
      if (asked().some((other) => keyOf(other.places) === key && other.sharp === sharp && other.epoch === epoch)) return;
      this.#send({ request: { places, sharp, ahead, epoch, seen: this.#seen, width: this.#canvas.clientWidth } });
    };
    this.#coming &&= !current;
    if (!current && !this.#coming && asked().every(({ ahead }) => ahead)) request(places, 0, false);
    const sharp = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const still = this.#resting && !player.running;
    if (still && sharp && current?.jpeg && current.sharp !== sharp && !this.#pending.size) request(places, sharp, false);

    if (!this.#visible) return this.#pixels.release();
    const spent = !player.running && (this.#refused || this.#allowance.seconds <= 0 || this.#allowance.bytes <= 0);
    const underWay = this.#roundTrips.length && Math.round(Math.min(...this.#roundTrips) / this.#paintTime);
    const room = Math.min(1 + underWay, MOST_PENDING) - this.#coming;
    const likeliest = [];
    for (const likely of this.#foresight.likely(this.#tracks, places, player, this.#resting)) {
      const held = this.#cache.peek(likely);
      if (likeliest.length < MOST_EXPECTED) likeliest.push(held?.jpeg);
      if (held) continue;
      if (!spent && this.#pending.size < room) request(likely, 0, !player.running);
      else if (likeliest.length === MOST_EXPECTED) break;
    }
    this.#pixels.expect(likeliest.filter(Boolean));
  }

  #send(content) {
    if (this.#closed) return;
    try {
      this.#model.send({ ...content, id: ++this.#sent, view: this.#view });
      this.#pending.set(this.#sent, { ...content, at: performance.now(), alone: !this.#pending.size });
    } catch {
      this.#closed = true; // the kernel is gone, which the box's guard tells the reader
      this.player.halt();
    }
  }
}
