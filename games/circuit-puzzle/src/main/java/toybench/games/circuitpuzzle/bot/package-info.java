/**
 * The solver behind {@code prove}, and the bots that play its plans. They see what a player sees:
 * never the designer's own solution, nor where a fault is hidden.
 */
package toybench.games.circuitpuzzle.bot;
