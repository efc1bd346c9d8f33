/**
 * A course made ready to run on: its solids, hazards and pickups. Nothing here changes in a race.
 */
package toybench.games.mousehouse.rules.course;
