/**
 * Mouse House on screen and in the speakers: the world under a title, a HUD or a result. It only
 * reads the rules.
 */
package toybench.games.mousehouse.view;
