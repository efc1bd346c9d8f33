/**
 * The game on screen: it joins the world, the HUD, the menus and the sound, and turns pointers into
 * input. It reads a match and never changes one.
 */
package toybench.games.ragdollvolleyball.view;
