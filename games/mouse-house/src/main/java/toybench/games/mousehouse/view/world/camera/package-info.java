/**
 * Where a race is seen from, behind {@code Director}. It is geometry and time alone, with no
 * JavaFX, so it is tested without a window.
 */
package toybench.games.mousehouse.view.world.camera;
