// Lays nodes out in columns: each stands right of all that it waits for or gets entities from,
// so those in one column may run side by side.

import { remember, setView, snapshot, state } from "../store.js";
import { boundsOf, boxOf } from "./nodes.js";
import { fit, scaleToFit, snap } from "./viewport.js";

const [columnGap, nodeGap, bandGap] = [94, 50, 90];

function columnsOf(systems) {
  const { order } = state.facts;
  const edges = [...state.facts.edges, ...state.facts.handovers]; // those that lead back find no depth, and so do not count
  const depths = new Map();
  const columns = [];
  for (const system of systems.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))) {
    const earlier = edges.filter((edge) => edge.to === system.id).map((edge) => depths.get(edge.from) ?? -1);
    const depth = Math.max(-1, ...earlier) + 1;
    depths.set(system.id, depth);
    (columns[depth] ??= []).push(system);
  }
  // Very many systems that wait for nothing would make a tower.
  const most = Math.max(4, Math.ceil(Math.sqrt(systems.length)));
  return columns.flatMap((column) => chunks(column, most));
}

const chunks = (items, size) => Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Wraps the columns into bands, as words into lines. */
function wrap(columns, perBand) {
  const layout = { places: new Map(), width: 0, height: 0 };
  for (const band of chunks(columns, perBand)) {
    const top = layout.height;
    let x = 0;
    for (const column of band) {
      let y = top;
      for (const system of column) {
        layout.places.set(system, [x, y]);
        y += boxOf(system).height + nodeGap;
      }
      x += Math.max(...column.map((system) => boxOf(system).width)) + columnGap;
      layout.width = Math.max(layout.width, x - columnGap);
      layout.height = Math.max(layout.height, y - nodeGap + bandGap);
    }
  }
  return layout;
}

/** Takes the wrapping that shows the nodes largest. */
function layOut(systems, [left, top]) {
  if (systems.length === 0) return;
  const { full } = state;
  setView(true); // both views share the positions, and this one needs more room
  const columns = columnsOf(systems);
  const size = (layout) => Math.min(0.9, scaleToFit(layout.width, layout.height - bandGap));
  const best = columns.map((_, i) => wrap(columns, i + 1)).reduce((a, b) => (size(b) >= size(a) ? b : a));
  for (const [system, [x, y]] of best.places) system.at = snap([left + x, top + y]);
  setView(full);
}

/** Gives a place, below the others, to the nodes that came without one. */
export function placeNewNodes() {
  const placed = state.graph.systems.filter((system) => system.at);
  const others = boundsOf(placed);
  layOut(state.graph.systems.filter((system) => !system.at), placed.length > 0 ? [others.x, others.y + others.height + bandGap] : [0, 0]);
}

export function arrange() {
  const before = snapshot();
  layOut(state.graph.systems, [0, 0]);
  remember(before);
  fit();
}
