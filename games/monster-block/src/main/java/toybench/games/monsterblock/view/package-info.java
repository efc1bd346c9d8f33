/**
 * Monster Block's screens and sounds, over the 3D {@code world}. Reads the rules; never changes
 * them.
 */
package toybench.games.monsterblock.view;
