/** The parts from which a game picks the effects that a tick calls for. They play nothing. */
package toybench.ui.sound.cue;
