// Pan and zoom. A point is [x, y]: on the screen in client pixels, or in the world, where the nodes are.

import { byId } from "../dom.js";
import { state } from "../store.js";
import { boundsOf } from "./nodes.js";

const [minScale, maxScale, gridSize, margin] = [0.1, 2.5, 20, 56];
const canvas = byId("canvas");
const view = { x: 0, y: 0, scale: 1 };

function apply() {
  byId("world").style.transform = `translate(${Math.round(view.x)}px, ${Math.round(view.y)}px) scale(${view.scale})`;
  const spacing = gridSize * view.scale * (view.scale < 0.6 ? 5 : 1);
  canvas.style.backgroundSize = `${spacing}px ${spacing}px`;
  canvas.style.backgroundPosition = `${view.x}px ${view.y}px`;
  byId("zoom").textContent = `${Math.round(view.scale * 100)}%`;
}

export function toWorld([x, y]) {
  const frame = canvas.getBoundingClientRect();
  return [(x - frame.left - view.x) / view.scale, (y - frame.top - view.y) / view.scale];
}

export function screenCentre() {
  const frame = canvas.getBoundingClientRect();
  return [frame.left + frame.width / 2, frame.top + frame.height / 2];
}

export const snap = (point) => point.map((coordinate) => Math.round(coordinate / (gridSize / 2)) * (gridSize / 2));

export function pan(dx, dy) {
  view.x += dx;
  view.y += dy;
  apply();
}

/** Zooms so that what is under a point of the screen stays there. */
export function zoom(factor, point) {
  const [x, y] = toWorld(point);
  const scale = Math.min(maxScale, Math.max(minScale, view.scale * factor));
  const shrink = view.scale - scale;
  view.scale = scale;
  pan(x * shrink, y * shrink);
}

/** Returns the scale at which something of this size fills the canvas. */
export const scaleToFit = (width, height) => Math.min((canvas.clientWidth - 1.5 * margin) / width, (canvas.clientHeight - 2 * margin) / height);

function centreOn(box) {
  view.x = canvas.clientWidth / 2 - (box.x + box.width / 2) * view.scale;
  view.y = canvas.clientHeight / 2 - (box.y + box.height / 2) * view.scale;
  apply();
}

/** Frames some systems or, given none, all of them. */
export function fit(systems = []) {
  const box = boundsOf(systems.length > 0 ? systems : state.graph.systems);
  view.scale = Math.max(minScale, Math.min(1, scaleToFit(box.width, box.height)));
  centreOn(box);
}

export function bringIntoView(system) {
  const box = boundsOf([system]);
  const [left, top] = [view.x + box.x * view.scale, view.y + box.y * view.scale];
  const [right, bottom] = [left + box.width * view.scale, top + box.height * view.scale];
  if (left < 0 || top < 0 || right > canvas.clientWidth || bottom > canvas.clientHeight) centreOn(box);
}
