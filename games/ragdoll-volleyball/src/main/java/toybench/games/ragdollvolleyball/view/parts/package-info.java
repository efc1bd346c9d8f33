/** Pictures and names that the HUD and the menus share. The stylesheet paints them. */
package toybench.games.ragdollvolleyball.view.parts;
