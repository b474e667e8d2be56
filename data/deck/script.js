// Shows the frames that src/handouts/deck/ has written into the page's templates.
"use strict";

const LONGEST_JUMP_MS = 600, SHORTEST_JUMP_MS = 60, USUAL_MINUTES = 2;
const WIDE_FROM = 2; // a board of this shape stands above its words
const WORDY_BELOW_SHARE = 0.66; // words that must shrink so far take room from the panel
const LEAST_TYPE_PX = 6, LEAST_UNBROKEN_SHARE = 0.5;

const byId = id => document.getElementById(id);
const main = document.querySelector("main"), board = byId("board"), contents = byId("contents");
const marks = [...byId("marks").content.firstElementChild.children];
const panels = [...byId("panels").content.children];
const boxes = [...document.querySelectorAll("#results input")];
const steps = [...byId("steps").content.children].map(section => ({
  title: section.querySelector(".title"),
  words: section.querySelector(".prose"),
  minutes: Number(section.dataset.minutes),
  isReveal: "reveal" in section.dataset,
  hasResults: "results" in section.dataset,
  frames: [...section.querySelector(".frames").children].map(
    frame => ({...frame.dataset, tally: frame.textContent})),
}));

let stepAt = 0, frameAt = 0;
let run = null; // frames that are following one another: {until, isStride, timeout}

const frames = () => steps[stepAt].frames;
const clamp = (value, last) => Math.max(0, Math.min(Math.trunc(value) || 0, last));

function show(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

// DRAWING

function fill(box, element) {
  box.replaceChildren(...(element ? [element.cloneNode(true)] : []));
}

function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

// Words are broken only if keeping them whole would take very small type. Returns the share of its
// usual size that the type has kept.
function fit(box, element) {
  fill(box, element);
  box.style.fontSize = "";
  box.classList.remove("cramped");
  const largest = parseFloat(getComputedStyle(box).fontSize);
  for (let size = largest; size > LEAST_TYPE_PX && overflows(box); size *= 0.96) {
    box.style.fontSize = size + "px";
    box.classList.toggle("cramped", size < largest * LEAST_UNBROKEN_SHARE);
  }
  return parseFloat(getComputedStyle(box).fontSize) / largest;
}

// One size serves the whole step, so that figures hold still as rows are added.
function fitAll(box, numbers) {
  let isSized = false;
  for (const number of new Set(numbers)) {
    fill(box, panels[number]);
    if (isSized && !overflows(box))
      continue;
    fit(box, panels[number]);
    isSized = true;
  }
}

function marksOf(frame) {
  return (frame.marks || "").split(" ").filter(Boolean).flatMap(range => {
    const [first, last = first] = range.split("-").map(Number);
    return marks.slice(first, last + 1);
  });
}

function drawFrame() {
  const frame = frames()[frameAt], picture = document.createDocumentFragment();
  for (const mark of marksOf(frame))
    picture.append(mark.cloneNode(true));
  board.replaceChildren(picture);
  fill(byId("panel"), panels[frame.panel]);
  byId("tally").textContent = frame.tally;
}

function layOutStep() {
  const step = steps[stepAt], first = step.frames[0];
  const [, , width, height] = (first.view || "").split(" ").map(Number);
  main.classList.toggle("slide", !first.view);
  main.classList.toggle("wide", width >= WIDE_FROM * height);
  main.classList.toggle("has-panel", Boolean(first.panel) || step.hasResults);
  if (first.view)
    board.setAttribute("viewBox", first.view);
  show(board, first.view);
  show(byId("panel"), first.panel && !step.hasResults);
  show(byId("results"), step.hasResults);
  show(byId("hint"), stepAt === 0);
  show(byId("lesson"), stepAt > 0);
  byId("place").textContent = `${stepAt + 1} / ${steps.length}`;
  byId("progress").style.width = 100 * (stepAt + 1) / steps.length + "%";
  byId("tally").textContent = first.tally;
  fit(byId("heading"), step.title);
  main.classList.remove("wordy");
  if (fit(byId("words"), step.words) < WORDY_BELOW_SHARE) {
    main.classList.add("wordy");
    fit(byId("words"), step.words);
  }
  fitAll(byId("panel"), step.frames.map(frame => frame.panel));
  drawFrame();
}

// MOTION

function piecesOf(elements) {
  const pieces = new Map();
  for (const element of elements) {
    const name = element.dataset.piece;
    if (name)
      pieces.set(name, [...(pieces.get(name) || []), element]);
  }
  return pieces;
}

// The new frame is drawn already. The old one's pieces are laid over it, until they have got there.
function animateJump(before, jump, direction, duration) {
  const [from, to] = direction > 0 ? [jump.from, jump.to] : [jump.to, jump.from];
  const [x, y] = jump.shift.split(" ").map(length => direction * length);
  const old = piecesOf(before), now = piecesOf(board.children);
  const timing = {duration, easing: "ease-in-out"};
  const layOver = (element, keyframes) => {
    board.append(element);
    element.animate(keyframes, {...timing, fill: "forwards"}).onfinish = () => element.remove();
  };
  for (const [name, elements] of old)
    if (name !== from && !now.has(name))
      elements.forEach(element => layOver(element, {opacity: [1, 1, 0]}));
  for (const [name, elements] of now)
    if (name !== to && !old.has(name))
      elements.forEach(element => element.animate({opacity: [0, 1, 1]}, timing));
  const path = (start, end) => ({transform: [
    `translate(${start * x}px, ${start * y}px)`,
    `translate(${(start + end) / 2 * x + Math.abs(y) / 5}px, ${(start + end) / 2 * y - Math.abs(x) / 5}px)`,
    `translate(${end * x}px, ${end * y}px)`]});
  // In a map of the triples, a peg is part of a bar until it moves.
  for (const element of now.get(to) || []) {
    board.append(element);
    element.animate(old.has(from) ? {opacity: [0, 0]} : path(-1, 0), timing);
  }
  for (const element of old.get(from) || [])
    layOver(element, path(0, 1));
}

// The frame that holds the move between this one and its neighbour.
const moveTowards = direction => frames()[direction > 0 ? frameAt + 1 : frameAt];

function moveOneFrame(direction, isAlone) {
  const move = moveTowards(direction);
  const before = marksOf(frames()[frameAt]).filter(mark => mark.dataset.piece);
  const duration = isAlone ? LONGEST_JUMP_MS : Math.min(900 * move.seconds, LONGEST_JUMP_MS);
  frameAt += direction;
  drawFrame();
  if (move.shift && duration >= SHORTEST_JUMP_MS &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches)
    animateJump(before.map(mark => mark.cloneNode(true)), move, direction, duration);
}

// PAGING

// Browsers limit how often the address may change, so it names where a run will end.
function rememberPlace() {
  const frame = run ? run.until : frameAt, results = boxes.map(box => box.value);
  const parts = [stepAt + 1, frame || "", results.some(Boolean) ? results.join() : ""];
  history.replaceState(null, "", "#" + parts.join("/").replace(/\/+$/, ""));
}

function stopRun() {
  clearTimeout(run?.timeout);
  run = null;
}

function finishRun() {
  if (!run)
    return;
  frameAt = run.until;
  stopRun();
  drawFrame();
}

// A stride begins at once, and autoplay after the class has had a look.
function startRun(until, isStride) {
  const direction = Math.sign(until - frameAt), isAlone = Math.abs(until - frameAt) === 1;
  const wait = () => {
    if (frameAt === until)
      stopRun();
    else
      run.timeout = setTimeout(move, 1000 * moveTowards(direction).seconds);
  };
  const move = () => {
    moveOneFrame(direction, isAlone);
    wait();
  };
  run = {until, isStride};
  if (isStride)
    move();
  else
    wait();
  rememberPlace();
}

// Where the picture next waits for a key, from this frame on.
function restFrom(frame) {
  while (frames()[frame + 1]?.arrival === "time")
    frame++;
  return frame;
}

function goTo(step, frame) {
  stopRun();
  document.activeElement.blur();
  stepAt = clamp(step, steps.length - 1);
  frameAt = clamp(frame, frames().length - 1);
  layOutStep();
  startRun(restFrom(frameAt), false);
}

function forwards() {
  const wasAutoplaying = run && !run.isStride;
  finishRun();
  if (wasAutoplaying)
    return;
  if (frameAt + 1 < frames().length)
    startRun(restFrom(frameAt + 1), true);
  else if (stepAt + 1 < steps.length)
    goTo(stepAt + 1, 0);
}

function backwards() {
  finishRun();
  const stride = frames().slice(0, frameAt + 1).map(frame => frame.arrival).lastIndexOf("key");
  if (stride > 0)
    startRun(stride - 1, true);
  else if (stepAt > 0)
    goTo(stepAt - 1, Infinity);
}

function resume() {
  const [step, frame, results = ""] = location.hash.slice(1).split("/");
  boxes.forEach((box, i) => setResult(box, results.split(",")[i] || ""));
  goTo(step - 1, Number(frame));
}

// THE TEACHER'S TOOLS

function setResult(box, text) {
  box.value = text.replace(/\D/g, "").slice(0, box.maxLength);
  box.classList.toggle("one", box.value === "1");
}

// This step, and those that it goes on from, back to their title.
function stepsSinceTitle() {
  let first = stepAt;
  while (first > 0 && steps[first].isReveal)
    first--;
  return steps.slice(first, stepAt + 1);
}

let ticking = null;

function toggleTimer() {
  const timer = byId("timer");
  const minutes = stepsSinceTitle().map(step => step.minutes).filter(Boolean).pop();
  const end = Date.now() + 60000 * (minutes || USUAL_MINUTES);
  const tick = () => {
    const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
    timer.textContent = Math.floor(left / 60) + ":" + String(left % 60).padStart(2, "0");
    timer.classList.toggle("over", left === 0);
  };
  clearInterval(ticking);
  show(timer, timer.hidden);
  tick();
  if (!timer.hidden)
    ticking = setInterval(tick, 200);
  fit(byId("heading"), steps[stepAt].title);
}

function openContents() {
  const current = stepsSinceTitle()[0];
  contents.replaceChildren();
  show(contents, true);
  steps.forEach((step, index) => {
    if (step.isReveal && index > 0)
      return;
    const button = contents.appendChild(document.createElement("button"));
    button.textContent = `${index + 1}. ${step.title.textContent}`;
    button.onclick = () => goTo(index, 0);
    if (step === current)
      button.focus();
  });
}

function enterFullScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function toggleFullScreen() {
  if (document.fullscreenElement)
    document.exitFullscreen();
  else
    enterFullScreen();
}

// INPUT

const blank = () => show(byId("blank"), true);
const closeContents = () => show(contents, false);
const choose = () => document.activeElement.click();
const moveInContents = by => () =>
  contents.children[[...contents.children].indexOf(document.activeElement) + by]?.focus();

const KEYS = {
  PageDown: forwards, ArrowRight: forwards, ArrowDown: forwards, " ": forwards, Enter: forwards,
  PageUp: backwards, ArrowLeft: backwards, ArrowUp: backwards, Backspace: backwards,
  Home: () => goTo(0, 0), End: () => goTo(Infinity, Infinity),
  ".": blank, b: blank, F5: enterFullScreen, f: toggleFullScreen, g: openContents, w: toggleTimer,
};
const KEYS_IN_CONTENTS = {
  PageDown: moveInContents(1), ArrowRight: moveInContents(1), ArrowDown: moveInContents(2),
  PageUp: moveInContents(-1), ArrowLeft: moveInContents(-1), ArrowUp: moveInContents(-2),
  Enter: choose, " ": choose, Escape: closeContents, g: closeContents, F5: enterFullScreen,
};
// A clicker still pages while a box is being typed in.
const leaveBox = () => document.activeElement.blur();
const KEYS_IN_BOX = {
  ...KEYS, Backspace: null, Home: null, End: null, " ": leaveBox, Enter: leaveBox, Escape: leaveBox,
};

function actionFor(key) {
  if (!byId("blank").hidden)
    return () => show(byId("blank"), false);
  if (!contents.hidden)
    return KEYS_IN_CONTENTS[key];
  return boxes.includes(document.activeElement) ? KEYS_IN_BOX[key] : KEYS[key];
}

addEventListener("keydown", event => {
  const action = actionFor(event.key.length === 1 ? event.key.toLowerCase() : event.key);
  if (!action || event.ctrlKey || event.altKey || event.metaKey)
    return;
  event.preventDefault();
  action();
});

// A click that only takes the cursor out of a box does not turn the page.
let wasTyping = false;
addEventListener("pointerdown", () => { wasTyping = boxes.includes(document.activeElement); });
addEventListener("click", event => {
  if (!byId("blank").hidden)
    show(byId("blank"), false);
  else if (!contents.hidden)
    closeContents();
  else if (!wasTyping && !event.target.closest("#results"))
    forwards();
});

for (const box of boxes) {
  box.onfocus = () => box.select();
  box.oninput = () => {
    setResult(box, box.value);
    rememberPlace();
  };
}
addEventListener("resize", layOutStep);
addEventListener("hashchange", resume);
resume();
