/**
 * Brass, winds, strings, mallets, drums, clockwork and synths that any game may play. Each is a
 * short recipe over the synthesiser.
 */
package toybench.assets.sound.instruments;
