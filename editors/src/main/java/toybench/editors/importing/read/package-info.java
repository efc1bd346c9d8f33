/**
 * Reads Tiled's and LDtk's files into the neutral model. It knows no game, and opens nothing but
 * the map and the files that the map names.
 */
package toybench.editors.importing.read;
