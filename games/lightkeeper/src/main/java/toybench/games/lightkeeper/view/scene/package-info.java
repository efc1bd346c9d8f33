/** Draws a journey as pixel art, on the CPU and with no JavaFX. {@link Stage} is the way in. */
package toybench.games.lightkeeper.view.scene;
