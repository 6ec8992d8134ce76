// An explorer's picture on the page: its elements, and the pointer and keys of one that can be drawn on.
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function render({ model, el }) {
  const root = add(el, "div", { className: "ada-picture" });
  const sheet = add(root, "div", { className: "ada-sheet" });
  const image = add(sheet, "canvas", { role: "img", width: 1, height: 1 });
  add(sheet, "div", { className: "ada-scroll-sign", textContent: "← Scroll sideways for the whole picture →" });
  const below = add(root, "div", { className: "ada-below" });
  const buttons = model.get("timeline") && {
    play: add(below, "button", { className: "ada-play", textContent: "Play" }),
    step: add(below, "button", { textContent: "Step" }),
  };
  const caption = add(below, "p", { className: "ada-caption", role: "status" });
  image.style.aspectRatio = model.get("aspect");
  const fit = () => (root.style.maxWidth = `${model.get("width")}px`);
  model.on("change:width", fit);
  fit();

  const controls = await Promise.all(model.get("tracks").map((track) => model.widget_manager.get_model(track.model)));
  const frames = new KernelFrames(model, controls, image, { caption, ...buttons });
  if (model.get("key_help")) passOnInput(image, model.get("key_help"), frames);

  const listening = new AbortController();
  const listen = (types, heard) => {
    for (const type of types) window.addEventListener(type, heard, { capture: true, signal: listening.signal });
  };
  listen(["keydown", "pointerdown", "pointermove"], (event) => (event.key || event.buttons) && frames.postpone());
  listen(["keydown", "pointerdown", "pointermove", "focusin"], (event) => frames.notice(event));
  listen(["click", "change", "keyup", "pointerup"], ({ target }) => {
    const untracked = target.closest?.(".ada-untracked") && el.parentElement?.contains(target);
    if (untracked) setTimeout(() => frames.tell()); // after the control's own message
  });

  let inView = false;
  const look = () => (frames.visible = inView && !document.hidden);
  const scrolled = new IntersectionObserver((entries) => ((inView = entries.at(-1).isIntersecting), look()));
  const resized = new ResizeObserver(() => frames.postpone());
  listen(["visibilitychange"], look);
  scrolled.observe(root);
  resized.observe(image);

  return () => {
    listening.abort();
    scrolled.disconnect();
    resized.disconnect();
    frames.close();
  };
}

function passOnInput(image, keyHelp, frames) {
  let heldMove; // the newest move wins, and waits until the kernel has answered the last

  function releaseMove() {
    if (heldMove) frames.tell(heldMove);
    heldMove = null;
  }

  function pointer(type, event) {
    const box = image.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return { type, x, y, shift: event.shiftKey, button: event.button };
  }

  frames.onAnswer = () => frames.unsettled || releaseMove();
  Object.assign(image, { tabIndex: 0, role: "application", ariaLabel: keyHelp });
  image.onpointerdown = (event) => {
    image.setPointerCapture(event.pointerId);
    image.focus({ preventScroll: true });
    frames.tell(pointer("down", event));
  };
  image.onpointermove = (event) => {
    if (!image.hasPointerCapture(event.pointerId)) return;
    heldMove = pointer("move", event);
    if (!frames.unsettled) releaseMove();
  };
  image.onpointerup = image.onpointercancel = (event) => {
    if (!image.hasPointerCapture(event.pointerId)) return;
    releaseMove();
    frames.tell(pointer("up", event));
  };
  image.onmousedown = (event) => event.stopPropagation(); // or the notebook would take the focus
  image.oncontextmenu = (event) => (event.preventDefault(), event.stopPropagation());
  image.onkeydown = (event) => {
    const ctrl = event.ctrlKey || event.metaKey;
    if (["Tab", "Escape", "Shift", "Control", "Meta", "Alt"].includes(event.key) || (ctrl && event.key !== "z")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || !frames.unsettled) frames.tell({ type: "key", key: event.key, shift: event.shiftKey, ctrl });
  };
}

export default { render };
