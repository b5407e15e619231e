// Copy, cut, paste and duplicate, for systems. The clipboard is the page's own.

import { deleteSelection } from "./actions.js";
import { freeName, link, mapReferences, newId } from "./model.js";
import { component, edit, select, selectedSystems, state, system } from "./store.js";

let clipboard = null;

/** Keeps the components' names too, for those that are gone by the time of pasting. */
function takeSelection() {
  const systems = structuredClone(selectedSystems().filter((node) => !node.imported));
  return systems.length > 0 && { systems, names: new Map(state.graph.components.map((item) => [item.id, item.name])) };
}

/** Each copy runs behind its original, and keeps the arrows that lead to it. */
function insert(taken, [dx, dy]) {
  const systems = structuredClone(taken.systems);
  const copyOf = new Map(systems.map((node) => [node.id, newId()]));
  const idOrName = (reference) => (component(reference) ? reference : (taken.names.get(reference) ?? reference));
  mapReferences({ systems }, idOrName, (reference) => copyOf.get(reference) ?? (system(reference) && reference));
  edit((graph) => {
    for (const node of systems) {
      graph.systems.splice(graph.systems.indexOf(system(node.id)) + 1 || graph.systems.length, 0, {
        ...node,
        id: copyOf.get(node.id),
        name: freeName(node.name, graph.systems),
        at: [node.at[0] + dx, node.at[1] + dy],
        after: node.after?.filter(Boolean),
      });
    }
    link(graph);
  });
  select([...copyOf.values()]);
}

export function copySelection() {
  clipboard = takeSelection() || clipboard;
}

export function cutSelection() {
  if (selectedSystems().length === 0) return;
  copySelection();
  deleteSelection();
}

/** Puts the top left corner of what was copied at a point of the world. */
export function paste(point) {
  if (clipboard) insert(clipboard, point.map((coordinate, axis) => coordinate - Math.min(...clipboard.systems.map((node) => node.at[axis]))));
}

export function duplicateSelection() {
  const taken = takeSelection();
  if (taken) insert(taken, [40, 40]);
}
