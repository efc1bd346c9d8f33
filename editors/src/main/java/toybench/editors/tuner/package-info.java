/**
 * The live tuner: every number of the open game, its speed and its figures, beside it while it
 * runs. It works from the content's declarations, and knows no game.
 */
package toybench.editors.tuner;
