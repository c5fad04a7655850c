/** A long String made of a few pieces that recur, so that a reply can encode each of them once. */
export class PiecedText {
  constructor(readonly pieces: readonly string[]) {}

  toJSON(): string {
    return this.pieces.join("");
  }
}
