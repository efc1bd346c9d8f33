/** A level made ready to play. It never changes: what moves in it is a function of the tick. */
package toybench.games.lightkeeper.rules.course;
