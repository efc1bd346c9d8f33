/**
 * A map from another tool, in terms that belong to no tool and no game. Places are in tiles, from
 * the top left.
 */
package toybench.editors.importing.map;
