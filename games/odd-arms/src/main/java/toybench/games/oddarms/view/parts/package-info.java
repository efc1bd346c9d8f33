/** What the HUD and the menus both show: toys' pictures and names, and the header's switches. */
package toybench.games.oddarms.view.parts;
