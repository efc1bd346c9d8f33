/**
 * Finds room on the board for a design's parts, and ways for its wires, by the same layout and
 * router that a player's moves go through.
 */
package toybench.games.circuitpuzzle.bot.layout;
