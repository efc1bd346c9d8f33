/**
 * The fight in 3D: the bench, the toys and their effects. It only reads the rules, and {@code
 * Workbench} is all that other packages see of it.
 */
package toybench.games.oddarms.view.world;
