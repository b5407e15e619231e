// The page's graph is the file's, except that systems and components have ids and are referred to by them.
// So renaming changes one place. A reference to something that does not exist stays a name.

let lastId = 0;
export const newId = () => ++lastId;

/** Replaces every reference in a graph with what the two functions make of it. */
export function mapReferences(graph, component, system) {
  const map = (owner, keys, change) => keys.forEach((key) => (owner[key] &&= owner[key].map(change)));
  const mapValues = (owner) => owner.where?.forEach((value) => (value.shared = component(value.shared)));
  const mapLoop = (loop) => map(loop, ["read", "write", "with", "without", "add", "remove"], component);

  for (const node of graph.systems) {
    map(node, ["after"], system);
    for (const part of loopsAndSpawns(node)) {
      mapLoop(part);
      mapValues(part);
    }
    const code = node.imported;
    if (!code) continue;
    map(code, ["read", "write", "change"], component);
    map(code, ["spawn"], (components) => components.map(component));
    code.loops?.forEach(mapLoop);
  }
}

export const loopsAndSpawns = (system) => (system.loops ?? []).flatMap((loop) => [loop, ...(loop.spawn ?? [])]);

/** Turns each name that something has into that thing's id. */
export function link(graph) {
  const idIn = (list) => (reference) => list.find((item) => item.name === reference)?.id ?? reference;
  mapReferences(graph, idIn(graph.components), idIn(graph.systems));
}

export function fromFile(file) {
  const graph = structuredClone(file);
  for (const item of [...graph.components, ...graph.systems]) item.id = newId();
  link(graph);
  return graph;
}

export function toFile(graph) {
  const file = structuredClone(graph);
  const items = [...file.components, ...file.systems];
  const names = new Map(items.map((item) => [item.id, item.name]));
  const name = (reference) => names.get(reference) ?? reference;
  mapReferences(file, name, name);
  for (const item of items) delete item.id;
  return file;
}

/** Returns the wanted name, with a number if one of the items has it. */
export function freeName(wanted, items) {
  const taken = new Set(items.map((item) => item.name?.toLowerCase()));
  const stem = wanted.replace(/\d+$/, "");
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = stem + n;
  return name;
}
