/**
 * Makes the endless game's boards from a seed: a circuit is invented, laid out and wired, and its
 * last gates are handed to the player. It needs only the board and the level's records.
 */
package toybench.games.circuitpuzzle.rules.endless;
