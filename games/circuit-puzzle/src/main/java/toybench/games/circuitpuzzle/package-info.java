/** Circuit Puzzle without its look: its content, its rules and its bots, tied together. */
package toybench.games.circuitpuzzle;
