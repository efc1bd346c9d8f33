/**
 * What the level editor's tools do to a level, with no window. It works through a game's {@code
 * TileFormat}, and holds no game's rules.
 */
package toybench.editors.level.edit;
