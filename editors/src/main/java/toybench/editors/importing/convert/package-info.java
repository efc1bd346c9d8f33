/**
 * Turns a map from another tool into a level, through a mapping of its layers, tiles and objects to
 * a game's swatches. All that it knows of the game comes from the game's tile format.
 */
package toybench.editors.importing.convert;
