/** Lightkeeper's hero, enemies, bosses and objects. */
package toybench.assets.sprites.figures;
