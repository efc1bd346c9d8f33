/**
 * The models of a course's pieces and of its room. They are made at run time, since a piece can be
 * any size, and follow its solid parts. It needs no JavaFX.
 */
package toybench.games.mousehouse.view.props;
