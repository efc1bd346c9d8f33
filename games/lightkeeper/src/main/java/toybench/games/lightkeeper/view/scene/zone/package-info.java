/**
 * Draws a zone's backdrop and tiles from its baked pictures. It only reads the rules, and needs no
 * JavaFX.
 */
package toybench.games.lightkeeper.view.scene.zone;
