/**
 * A race in 3D: the room, the mice, the effects and the camera. It reads the rules and never
 * changes them, and knows nothing of menus or sound.
 */
package toybench.games.mousehouse.view.world;
