/**
 * Levels made of tiles, as the level editor and the map importer see them, and the contract by
 * which a game describes its own. It knows no game.
 */
package toybench.engine.tiles;
