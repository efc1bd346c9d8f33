/** The small pictures and the wording that the HUD and the menus share. */
package toybench.games.mousehouse.view.parts;
