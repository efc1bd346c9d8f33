/**
 * The game on screen and in the speakers: its front, and the view that lays the menus and the HUD
 * over the world. It only reads the rules.
 */
package toybench.games.bisonlaunch.view;
