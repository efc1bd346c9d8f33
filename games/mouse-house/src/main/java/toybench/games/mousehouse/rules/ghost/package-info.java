/** The ghost mice, and how they find their own way up any course. They move as the player does. */
package toybench.games.mousehouse.rules.ghost;
