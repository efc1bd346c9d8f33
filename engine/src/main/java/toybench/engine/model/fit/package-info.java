/**
 * Makes anybody's model fit a game: few triangles, small textures, two clips and a given size. It
 * needs no display, and any thread may use it.
 */
package toybench.engine.model.fit;
