/** The drawn pictures and the small facts that the HUD and the menus share. */
package toybench.games.bisonlaunch.view.parts;
