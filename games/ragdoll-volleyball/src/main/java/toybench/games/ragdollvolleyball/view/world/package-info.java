/**
 * The gym, the athletes and the ball in 3D, seen from the side. It reads a match and never changes
 * one.
 */
package toybench.games.ragdollvolleyball.view.world;
