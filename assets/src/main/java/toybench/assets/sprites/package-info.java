/** The sources of pixel art, which is baked to PNG files in each game's resources. */
package toybench.assets.sprites;
