/** One mouse on a course. The player, the ghosts and the editor's arcs all move by this. */
package toybench.games.mousehouse.rules.mouse;
