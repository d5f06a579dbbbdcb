/** Numbers from 0, in groups that can be merged (union-find). */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    for (let item = 0; item < size; item++) this.parents[item] = item;
  }

  /** The member that stands for the item's group. */
  find(item: number): number {
    const { parents } = this;
    let root = item;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** False when the two were in one group already. */
  merge(first: number, second: number): boolean {
    const kept = this.find(first);
    const joined = this.find(second);
    this.parents[joined] = kept;
    return kept !== joined;
  }

  groups(): number[][] {
    const groups: number[][] = Array.from(this.parents, () => []);
    for (let item = 0; item < groups.length; item++) groups[this.find(item)].push(item);
    return groups.filter((group) => group.length > 0);
  }
}
