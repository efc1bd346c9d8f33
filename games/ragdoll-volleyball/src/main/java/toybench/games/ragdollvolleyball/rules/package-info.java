/**
 * One match, in metres, with the net at x = 0, the floor at y = 0 and y up. JBox2D runs the bodies,
 * and none of its types leave this package. No JavaFX.
 */
package toybench.games.ragdollvolleyball.rules;
