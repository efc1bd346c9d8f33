/**
 * What lies over the room during a race: the readouts, the climbing meter, hints, and the player's
 * hold on the camera. It only reads the rules.
 */
package toybench.games.mousehouse.view.hud;
