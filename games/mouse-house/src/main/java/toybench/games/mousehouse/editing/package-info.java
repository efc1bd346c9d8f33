/** Courses as the level editor sees them: palette, templates, doubts and arcs. No JavaFX. */
package toybench.games.mousehouse.editing;
