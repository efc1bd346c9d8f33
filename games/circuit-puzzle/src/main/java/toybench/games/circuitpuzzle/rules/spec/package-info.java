/**
 * The records of Circuit Puzzle's files. Places are nodes of the board's grid, from the top left.
 */
package toybench.games.circuitpuzzle.rules.spec;
