// Places the squares of a board that is turned to one army's side. A cell is 100 units wide.
// @ts-nocheck

export const cell = 100;

/** @type {Record<string, [right: number, down: number]>} */
export const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Returns a square's name as the game's own players know it. */
export const labelOf = (variant, square) => variant.squares.find(({ name }) => name === square).label;

export class Geometry {
  columns = 0;
  rows = 0;
  #corners = new Map();
  #squares = new Map();

  constructor(variant, side) {
    const { files, ranks } = variant;
    this.side = side;
    this.numbersFarFiles = String(variant.armies[0].files) !== String(variant.armies[1].files);
    this.turns = variant.armies[side].turns;
    [this.columns, this.rows] = this.turns % 2 ? [ranks, files] : [files, ranks];
    for (const square of variant.squares) {
      const { file, rank } = square;
      const [column, row] = [[file, ranks - 1 - rank], [rank, file], [files - 1 - file, rank], [ranks - 1 - rank, files - 1 - file]][this.turns];
      this.#corners.set(square.name, { x: column * cell, y: row * cell });
      this.#squares.set(`${column},${row}`, square);
    }
  }

  /** Returns the top left corner of a square, or undefined for anything else, such as a hand. */
  corner(name) {
    return this.#corners.get(name);
  }

  centre(name) {
    const corner = this.corner(name);
    return corner && { x: corner.x + cell / 2, y: corner.y + cell / 2 };
  }

  squareAt({ x, y }) {
    return this.#squares.get(`${Math.floor(x / cell)},${Math.floor(y / cell)}`);
  }

  /** Returns the name of the square under a pointer, on a drawing of the board. */
  squareUnder(drawing, { clientX, clientY }) {
    return this.squareAt(new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM().inverse()))?.name;
  }

  /** Returns the next square on the screen in some direction, if the board goes on. */
  neighbour(name, right, down) {
    const { x, y } = this.centre(name);
    return this.squareAt({ x: x + right * cell, y: y + down * cell });
  }

  /** Returns the rectangle that has two squares in opposite corners. */
  box(first, second = first, inset = 0) {
    const [a, b] = [this.corner(first), this.corner(second)];
    return {
      x: Math.min(a.x, b.x) + inset, y: Math.min(a.y, b.y) + inset,
      width: Math.abs(a.x - b.x) + cell - 2 * inset, height: Math.abs(a.y - b.y) + cell - 2 * inset,
    };
  }
}
