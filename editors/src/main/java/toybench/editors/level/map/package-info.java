/** The level editor's map: it draws the desk's level, and turns the mouse into gestures on it. */
package toybench.editors.level.map;
