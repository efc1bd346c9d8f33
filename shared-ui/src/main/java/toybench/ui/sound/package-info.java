/**
 * Plays effects and music: a mixer that needs no device, and a speaker that feeds it to one. No
 * failure here reaches a game, which carries on in silence.
 */
package toybench.ui.sound;
