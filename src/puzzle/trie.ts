/** A set of spellings, to be matched one cell code at a time. Node 0 is the root. */
export class Trie {
  private readonly children = new Map<number, number>();
  /** For each node, the indexes of the spellings that end there. */
  readonly endings: (number[] | undefined)[] = [undefined];

  constructor(
    spellings: readonly (readonly number[])[],
    private readonly codeCount: number,
  ) {
    spellings.forEach((codes, index) => {
      let node = 0;
      for (const code of codes) node = this.next(node, code) || this.grow(node, code);
      this.endings[node] = [...(this.endings[node] ?? []), index];
    });
  }

  /** 0 where no spelling goes on with this code. */
  next(node: number, code: number): number {
    return this.children.get(node * this.codeCount + code) ?? 0;
  }

  private grow(node: number, code: number): number {
    const child = this.endings.push(undefined) - 1;
    this.children.set(node * this.codeCount + code, child);
    return child;
  }
}
