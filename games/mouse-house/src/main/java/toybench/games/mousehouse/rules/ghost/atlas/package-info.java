/**
 * The ways through a course: places to stand, the walks and hops between them, and the routes to
 * the top. Every hop has been tried with a real mouse.
 */
package toybench.games.mousehouse.rules.ghost.atlas;
