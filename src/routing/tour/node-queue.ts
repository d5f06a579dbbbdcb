/** Nodes by lowest key, as a binary heap. Every node starts in it. */
export class NodeQueue {
  size = 0;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;

  constructor(readonly keys: Float64Array) {
    this.heap = new Int32Array(keys.length);
    this.places = new Int32Array(keys.length);
    for (let node = 0; node < keys.length; node++) this.rise(node, this.size++);
  }

  /** False, with nothing changed, if the node has left or its key is that low already. */
  lower(node: number, key: number): boolean {
    if (key >= this.keys[node] || this.places[node] < 0) return false;
    this.keys[node] = key;
    this.rise(node, this.places[node]);
    return true;
  }

  take(): number {
    const { heap, keys } = this;
    const first = heap[0];
    const last = heap[--this.size];
    let place = 0;
    for (let child = 1; child < this.size; child = 2 * place + 1) {
      if (child + 1 < this.size && keys[heap[child + 1]] < keys[heap[child]]) child++;
      this.put(heap[child], place);
      place = child;
    }
    this.rise(last, place);
    this.places[first] = -1;
    return first;
  }

  private rise(node: number, from: number): void {
    const { heap, keys } = this;
    let place = from;
    for (; place > 0 && keys[heap[(place - 1) >> 1]] > keys[node]; place = (place - 1) >> 1) {
      this.put(heap[(place - 1) >> 1], place);
    }
    this.put(node, place);
  }

  private put(node: number, place: number): void {
    this.heap[place] = node;
    this.places[node] = place;
  }
}
