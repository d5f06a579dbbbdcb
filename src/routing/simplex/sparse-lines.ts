/** The rows, or the columns, of a sparse matrix. Line `k` holds the entries from `starts[k]` to `starts[k + 1]`. */
export class SparseLines {
  count = 0;
  starts = new Int32Array(256);
  indices = new Int32Array(1024);
  values = new Float64Array(1024);
  /** The number of entries, with those of the line being written. */
  size = 0;

  add(index: number, value: number): void {
    if (this.size === this.indices.length) {
      this.indices = copyInto(new Int32Array(2 * this.size), this.indices);
      this.values = copyInto(new Float64Array(2 * this.size), this.values);
    }
    this.indices[this.size] = index;
    this.values[this.size++] = value;
  }

  endLine(): void {
    if (++this.count === this.starts.length)
      this.starts = copyInto(new Int32Array(2 * this.count), this.starts);
    this.starts[this.count] = this.size;
  }

  truncate(count: number): void {
    this.count = count;
    this.size = this.starts[count];
  }

  /** Adds `factor` times a line to `vector`. Returns the number of entries. */
  addTo(vector: Float64Array, line: number, factor: number): number {
    const { indices, values } = this;
    const start = this.starts[line];
    const end = this.starts[line + 1];
    for (let at = start; at < end; at++) vector[indices[at]] += factor * values[at];
    return end - start;
  }

  dot(line: number, vector: Float64Array): number {
    const { indices, values } = this;
    const end = this.starts[line + 1];
    let sum = 0;
    for (let at = this.starts[line]; at < end; at++) sum += values[at] * vector[indices[at]];
    return sum;
  }

  /** Becomes the transpose of `source`, whose lines are `width` long. */
  transpose(source: SparseLines, width: number): void {
    if (this.indices.length < source.size) {
      this.indices = new Int32Array(source.indices.length);
      this.values = new Float64Array(source.indices.length);
    }
    const starts = new Int32Array(width + 2);
    for (let at = 0; at < source.size; at++) starts[source.indices[at] + 2]++;
    for (let line = 2; line < starts.length; line++) starts[line] += starts[line - 1];
    for (let line = 0; line < source.count; line++) {
      for (let at = source.starts[line]; at < source.starts[line + 1]; at++) {
        const place = starts[source.indices[at] + 1]++;
        this.indices[place] = line;
        this.values[place] = source.values[at];
      }
    }
    this.starts = starts;
    this.count = width;
    this.size = source.size;
  }
}

function copyInto<Numbers extends Int32Array | Float64Array>(larger: Numbers, numbers: Numbers): Numbers {
  larger.set(numbers);
  return larger;
}
