/**
 * Describes the game's levels to the level editor: the palette, the templates, what is wrong, and
 * how far the hero jumps. It asks the real rules, and needs no JavaFX.
 */
package toybench.games.lightkeeper.editing;
