// A Solitaire problem, its rules as far as playing by hand needs them, and its text.
import { Board, EMPTY, NO_HOLE, PEG, holeOf, middleOf, nameOf } from "../pegs/board.js";
import { textFile } from "../ui/files.js";

/** @import { Hole, Hop } from "../pegs/board.js" */

/** @typedef {"square" | "diagonal" | "triangle"} Lattice */

/**
 * It is never changed, only replaced.
 * @typedef {object} Problem
 * @property {string} title
 * @property {Board} board
 * @property {Lattice} lattice
 * @property {{pegs: string[], either: string[]} | null} goal Without one: a single peg, anywhere.
 */

const [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const AXES = {
  square: [ACROSS, DOWN],
  triangle: [ACROSS, DOWN, DOWN_RIGHT],
  diagonal: [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT],
};

/**
 * @param {Problem} problem
 * @returns {Hop[]}
 */
export function legalJumps({ board, lattice }) {
  const jumpsFrom = (/** @type {Hole} */ from) =>
    AXES[lattice].flatMap(({ x, y }) =>
      [2, -2].map((reach) => ({ from, to: { x: from.x + reach * x, y: from.y + reach * y } })),
    );
  return board
    .places()
    .filter((hole) => board.at(hole) === PEG)
    .flatMap(jumpsFrom)
    .filter((jump) => board.at(jump.to) === EMPTY && board.at(middleOf(jump) ?? jump.to) === PEG);
}

/** @param {Problem} problem */
export function isSolved({ board, goal }) {
  if (!goal) return board.count(PEG) === 1;
  return board.places().every((hole) => {
    const name = nameOf(hole);
    return goal.either.includes(name) || goal.pegs.includes(name) === (board.at(hole) === PEG);
  });
}

/**
 * Joins the jumps of one peg into moves, as "f3-d3-d5".
 * @param {Hop[]} jumps
 */
export function movesOf(jumps) {
  /** @type {string[][]} */
  const moves = [];
  for (const { from, to } of jumps) {
    if (moves.at(-1)?.at(-1) !== nameOf(from)) moves.push([nameOf(from)]);
    moves[moves.length - 1].push(nameOf(to));
  }
  return moves.map((holes) => holes.join("-"));
}

/**
 * The problem on another board, keeping what of the goal still has a hole.
 * @type {(problem: Problem, board: Board) => Problem}
 */
export function withBoard(problem, board) {
  /** @param {string[]} names */
  const kept = (names = []) => names.filter((name) => board.at(holeOf(name)) !== NO_HOLE);
  const goal = { pegs: kept(problem.goal?.pegs), either: kept(problem.goal?.either) };
  return { ...problem, board, goal: goal.pegs.length + goal.either.length > 0 ? goal : null };
}

/** @type {(problem: Problem, name: string, cell: string) => Problem} */
export function withCell(problem, name, cell) {
  const board = problem.board.copy();
  board.set(holeOf(name), cell);
  return withBoard(problem, board);
}

/** @type {(problem: Problem, name: string) => Problem} */
export function withGoalToggled(problem, name) {
  const { pegs = [], either = [] } = problem.goal ?? {};
  /** @param {string[]} names */
  const without = (names) => names.filter((each) => each !== name);
  const goal = {
    pegs: pegs.includes(name) ? without(pegs) : [...pegs, name],
    either: without(either),
  };
  return withBoard({ ...problem, goal }, problem.board);
}

/** @type {(problem: Problem, columns: number, rows: number) => Problem} */
export function withSize(problem, columns, rows) {
  const old = problem.board.lines();
  const lines = Array.from({ length: rows }, (_, y) => (old[y] ?? "").padEnd(columns, NO_HOLE));
  return withBoard(problem, new Board(lines.map((line) => line.slice(0, columns))));
}

/** @param {Problem} problem */
export function textOf({ title, board, lattice, goal }) {
  const lines = [`// ${title}`, `lattice: ${lattice}`];
  if (goal) lines.push(`goal: ${goal.pegs.join(" ")}`);
  if (goal?.either.length) lines.push(`either: ${goal.either.join(" ")}`);
  return `${[...lines, ...board.lines()].join("\n")}\n`;
}

/** @param {Problem} problem */
export const fieldsOf = (problem) => ({
  problem: textFile(textOf(problem), "board"),
  symbols: "X,O,_",
});
