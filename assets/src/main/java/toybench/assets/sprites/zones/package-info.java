/** The tiles and backdrops of Lightkeeper's four zones. */
package toybench.assets.sprites.zones;
