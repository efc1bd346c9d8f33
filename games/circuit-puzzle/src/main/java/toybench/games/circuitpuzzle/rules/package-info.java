/**
 * A run of Circuit Puzzle: the player's moves, the clock, the obstacles and the score. No JavaFX.
 */
package toybench.games.circuitpuzzle.rules;
