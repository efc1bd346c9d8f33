/**
 * Brass, winds, strings, mallets, drums and clockwork that any game may play. Each is a short
 * recipe over the synthesiser.
 */
package toybench.assets.sound.instruments;
