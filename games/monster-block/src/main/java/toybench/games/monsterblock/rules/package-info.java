/**
 * The rules of a round, on the ground plane: x and z, with a heading of 0 facing +Z. Touches only
 * the engine, and reports what happens as {@code Happening}s.
 */
package toybench.games.monsterblock.rules;
